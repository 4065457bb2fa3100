package org.ripplescope.synthetic;

import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Kind;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Reference;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.data.Users;
import org.ripplescope.math.Streams;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Names;

/**
 * A simulated forum in Chinese and English. Each of four subjects has leaders, who post on it and
 * draw comments; celebrities draw more comments, on other things. Some of both are disliked. The
 * comments have text and no label.
 *
 * @param gold each subject's leaders, with their pull as the gain
 * @param topics the query for each subject
 * @param tones the sentiment that each comment was written in
 */
public record SimulatedForum(Dataset dataset, Reference gold, Reference topics, Ints tones) {
  private static final int SUBJECTS = 4;
  private static final int LEADERS = 10;
  private static final int CELEBRITIES = 6;
  private static final int NOTABLE = SUBJECTS * LEADERS + CELEBRITIES;
  private static final double START = 1_672_531_200;
  private static final double HOUR = 3600;
  private static final double YEAR = 365 * 24 * HOUR;

  /** There are about four comments to a post. */
  public static SimulatedForum of(int users, int posts, long seed) {
    if (users <= NOTABLE) {
      throw InputException.of("opinion.simulation.small", NOTABLE);
    }
    UniformRandomProvider random = Streams.of(seed);
    Phrases.Subject[] subjects = Phrases.Subject.values();
    Ints authors =
        Ints.generate(posts, _ -> random.nextInt(random.nextDouble() < 0.4 ? NOTABLE : users));
    Doubles times = Doubles.generate(posts, post -> START + Math.floor(YEAR * post / posts));
    int circleSize = users / SUBJECTS;
    Texts.Builder postTexts = new Texts.Builder();
    Texts.Builder texts = new Texts.Builder();
    Ints.Builder commenters = new Ints.Builder();
    Ints.Builder commented = new Ints.Builder();
    Ints.Builder tones = new Ints.Builder();
    Doubles.Builder commentTimes = new Doubles.Builder();
    for (int post = 0; post < posts; post++) {
      int author = authors.get(post);
      boolean english = author % 3 == 1;
      boolean usual = random.nextDouble() < (author < NOTABLE ? 0.9 : 0.6);
      int subject = usual ? subjectOf(author) : random.nextInt(subjects.length);
      postTexts.add(Phrases.post(subjects[subject], english, random));
      for (long n = Math.round(2 * pull(author) * random.nextDouble()); n > 0; n--) {
        Sentiment tone = Phrases.tone(author, random.nextDouble());
        // Most readers keep to their own subject, and a few of them write most comments.
        int reader = (int) (Math.pow(random.nextDouble(), 2) * circleSize);
        int circle =
            subject < SUBJECTS && random.nextDouble() < 0.85 ? subject : random.nextInt(SUBJECTS);
        commenters.add((circleSize - 1 - reader) * SUBJECTS + circle);
        commented.add(post);
        tones.add(tone.ordinal());
        texts.add(Phrases.comment(tone, english, random));
        commentTimes.add(times.get(post) + Math.floor(24 * HOUR * random.nextDouble()));
      }
    }
    int rows = texts.size();
    Users people =
        Users.of(
            Texts.generate(users, SimulatedForum::id), Texts.generate(users, SimulatedForum::name));
    Posts written =
        Posts.written(
            Texts.generate(posts, post -> "p" + (post + 1)),
            authors,
            times,
            postTexts.build(),
            Texts.missing(posts));
    Interactions comments =
        Interactions.reposts(
                commenters.build(), commented.build(), Ints.missing(rows), commentTimes.build())
            .saying(Ints.generate(rows, _ -> Kind.COMMENT.ordinal()), texts.build());
    return new SimulatedForum(
        new Dataset(people, written, comments, Follows.NONE, Tokens.NONE, Clock.UTC),
        leaders(),
        queries(),
        tones.build());
  }

  private static Reference leaders() {
    int count = SUBJECTS * LEADERS;
    Map<String, Texts> columns = new LinkedHashMap<>();
    columns.put(
        "topic",
        Texts.generate(count, user -> Names.of(Phrases.Subject.values()[subjectOf(user)])));
    columns.put("user", Texts.generate(count, SimulatedForum::id));
    columns.put("gain", Texts.generate(count, user -> Integer.toString(pull(user))));
    return new Reference(Reference.Type.GOLD, new Extras(columns));
  }

  private static Reference queries() {
    Map<String, Texts> columns = new LinkedHashMap<>();
    columns.put("topic", Texts.generate(SUBJECTS, s -> Names.of(Phrases.Subject.values()[s])));
    columns.put("query", Texts.generate(SUBJECTS, s -> Phrases.Subject.values()[s].query()));
    return new Reference(Reference.Type.TOPICS, new Extras(columns));
  }

  private static boolean celebrity(int user) {
    return user >= SUBJECTS * LEADERS && user < NOTABLE;
  }

  private static int subjectOf(int user) {
    return celebrity(user) ? SUBJECTS : user % SUBJECTS;
  }

  /** The mean number of comments on one of the user's posts. */
  private static int pull(int user) {
    if (user >= NOTABLE) {
      return 1;
    }
    return celebrity(user) ? 2 * LEADERS : LEADERS + 2 - user / SUBJECTS;
  }

  private static String id(int user) {
    return "u" + (user + 1);
  }

  private static String name(int user) {
    boolean english = user % 3 == 1;
    Phrases.Subject subject = Phrases.Subject.values()[subjectOf(user)];
    if (user >= NOTABLE) {
      return (english ? "reader " : "读者") + (user + 1);
    }
    if (celebrity(user)) {
      return (english ? "celebrity " : "明星") + (user + 1 - SUBJECTS * LEADERS);
    }
    return (english ? Names.of(subject) + " writer " : subject.chinese + "作者")
        + (user / SUBJECTS + 1);
  }
}
