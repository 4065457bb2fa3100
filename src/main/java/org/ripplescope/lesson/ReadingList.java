package org.ripplescope.lesson;

import static org.ripplescope.lesson.ToyUsers.ANN;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.analysis.recommend.feed.FeedReader;
import org.ripplescope.analysis.recommend.feed.PostContent;
import org.ripplescope.analysis.recommend.trust.TrustMf;
import org.ripplescope.analysis.recommend.trust.TrustScores;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.lesson.ToyFrame.Equation;
import org.ripplescope.lesson.ToyFrame.Reading;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.report.Network;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** What Ann is offered under the trust model, with its trusts and factors given and not fitted. */
final class ReadingList {
  /** A post, with the share of it that is about sport; the rest is about food. */
  record Story(String key, double sport) {}

  /** Somebody writes or reposts the story with this number. */
  record Sending(int user, int story) {}

  static final Story MATCH = new Story("lesson.recommend.post.match", 0.9);
  static final Story RECIPE = new Story("lesson.recommend.post.recipe", 0.1);

  private final List<Story> stories;
  private final List<Sending> sendings;
  private final double[] trust;
  private final double taste;
  private final double[] preferences;
  private final double[] scores;

  /**
   * Scores the stories that have been sent, which must first be sent in their order.
   *
   * @param trust Ann's in each user
   * @param taste her share of interest in sport
   */
  ReadingList(List<Story> all, List<Sending> sendings, double[] trust, double taste) {
    this.sendings = sendings;
    this.trust = trust;
    this.taste = taste;
    stories = all.subList(0, sendings.stream().mapToInt(Sending::story).max().orElseThrow() + 1);
    Feed feed = feed();
    int ann = feed.user(ToyUsers.id(ANN));
    SparseMatrix.Builder ties = new SparseMatrix.Builder(feed.users(), feed.users());
    IntStream.range(0, trust.length)
        .forEach(user -> ties.add(ann, feed.user(ToyUsers.id(user)), trust[user]));
    int[] numbers =
        IntStream.range(0, stories.size()).map(s -> feed.post(ToyData.postId(s))).toArray();
    DenseMatrix users = new DenseMatrix(feed.users(), 2);
    DenseMatrix posts = new DenseMatrix(numbers.length, 2);
    mix(users, ann, taste);
    IntStream.range(0, numbers.length).forEach(s -> mix(posts, numbers[s], stories.get(s).sport));
    double[] byNumber = new double[numbers.length];
    new TrustScores(feed, ties.build(), users, posts, TrustMf.FLOOR).score(ann, byNumber);
    scores = Arrays.stream(numbers).mapToDouble(post -> byNumber[post]).toArray();
    preferences =
        Arrays.stream(numbers).mapToDouble(post -> posts.dot(post, users.row(ann))).toArray();
  }

  /** The list, with the formula worked for the story that was clicked, or else sent last. */
  ToyFrame frame(Message story, ToyState dials) {
    int worked =
        dials.focus(
                trust.length,
                trust.length + stories.size(),
                trust.length + sendings.getLast().story)
            - trust.length;
    double sport = stories.get(worked).sport;
    double trusted = Math.max(0, scores[worked] / preferences[worked] - TrustMf.FLOOR);
    Message name = name(worked);
    return new ToyFrame(
        story,
        drawing(),
        List.of(
            Equation.of(
                "lesson.recommend.trust",
                "x_p = ∑_v T_v G_{vp}",
                "x_# = # = #",
                trusted,
                name,
                Notation.sum(
                    sendings.stream().filter(s -> s.story == worked).map(s -> trust[s.user]))),
            Equation.of(
                "lesson.recommend.preference",
                "y_p = U · V_p",
                "y_# = # × # + # × # = #",
                preferences[worked],
                name,
                taste,
                sport,
                1 - taste,
                1 - sport),
            Equation.of(
                "lesson.recommend.score",
                "s_p = (x_p + " + TrustMf.FLOOR + ") y_p",
                "s_# = (# + " + TrustMf.FLOOR + ") × # = #",
                scores[worked],
                name,
                trusted,
                preferences[worked])),
        Message.of("lesson.recommend.list"),
        IntStream.range(0, scores.length).mapToObj(s -> new Reading(name(s), scores[s])).toList());
  }

  private Message name(int story) {
    return Message.of(stories.get(story).key);
  }

  private static void mix(DenseMatrix factors, int row, double sport) {
    factors.set(row, 0, sport);
    factors.set(row, 1, 1 - sport);
  }

  private Feed feed() {
    ToyData toy = new ToyData(trust.length);
    int written = 0;
    for (Sending sending : sendings) {
      if (sending.story == written) {
        written = toy.post(sending.user, Double.NaN, "") + 1;
      } else {
        toy.repost(sending.user, sending.story, Ints.MISSING, Double.NaN);
      }
    }
    Dataset data = toy.build();
    return FeedReader.read(
        data,
        PostContent.words(data, Progress.NONE),
        FeedReader.Tiebreak.POPULAR,
        Double.POSITIVE_INFINITY,
        Progress.NONE);
  }

  private Network drawing() {
    ToyDrawing sketch =
        new ToyDrawing(
            List.of(
                Message.of("lesson.recommend.friend"),
                Message.of("lesson.recommend.post"),
                Network.faint(Message.of("lesson.recommend.stranger")),
                Message.NONE),
            ToyDrawing.solid(Message.of("lesson.recommend.sends")),
            ToyDrawing.solid(Message.of("lesson.recommend.trusts")));
    double top = Arrays.stream(scores).max().orElseThrow();
    sketch.node(ToyUsers.name(ANN), new double[] {0, 2.5}, 1, 3);
    for (int user = 1; user < trust.length; user++) {
      double[] place = {4.2, 4.9 - 4.8 * (user - 1) / (trust.length - 2)};
      sketch.node(ToyUsers.name(user), place, 0.3, trust[user] > 0 ? 0 : 2);
      if (trust[user] > 0) {
        sketch.edge(ANN, user, 1, trust[user]);
      }
    }
    for (int s = 0; s < scores.length; s++) {
      sketch.node(
          ToyDrawing.valued(name(s), scores[s]),
          new double[] {7.8, 4.6 - 1.8 * s},
          scores[s] / top,
          1);
    }
    sendings.forEach(sending -> sketch.edge(sending.user, trust.length + sending.story, 0));
    return sketch.build();
  }
}
