package org.ripplescope.analysis.cascades;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Method;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.data.Users;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Options;
import org.ripplescope.study.cascades.CascadeAnalysis;
import org.ripplescope.synthetic.SimulatedCascades;
import org.ripplescope.task.Progress;

/** Small datasets written out by hand, and large ones drawn at random. */
public final class Scripts {
  private Scripts() {}

  /**
   * Users are the letters from a on. A cascade reads {@code "+ a:0 b:1 c:3:a"}: an optional
   * sentiment ({@code +}, {@code =} or {@code -}), then each user with a time and perhaps a parent.
   */
  public static Dataset of(int users, String... cascades) {
    Ints.Builder user = new Ints.Builder();
    Ints.Builder post = new Ints.Builder();
    Ints.Builder parent = new Ints.Builder();
    Doubles.Builder time = new Doubles.Builder();
    for (int c = 0; c < cascades.length; c++) {
      for (String word : cascades[c].split(" ", -1)) {
        String[] parts = word.split(":", -1);
        if (parts.length > 1) {
          user.add(parts[0].charAt(0) - 'a');
          post.add(c);
          time.add(Double.parseDouble(parts[1]));
          parent.add(parts.length > 2 ? parts[2].charAt(0) - 'a' : Ints.MISSING);
        }
      }
    }
    return dataset(
        Texts.generate(users, u -> Character.toString('a' + u)),
        Ints.generate(cascades.length, c -> "+=-".indexOf(cascades[c].charAt(0))),
        Interactions.reposts(user.build(), post.build(), parent.build(), time.build()));
  }

  /** Cascades of one size, their members drawn evenly, with ever longer pauses and no parents. */
  public static Dataset random(int users, int cascades, int size) {
    UniformRandomProvider random = Streams.of(1);
    int[] everybody = IntStream.range(0, users).toArray();
    int[] members = new int[cascades * size];
    for (int event = 0; event < members.length; event++) {
      int position = event % size;
      int drawn = random.nextInt(position, users);
      members[event] = everybody[drawn];
      everybody[drawn] = everybody[position];
      everybody[position] = members[event];
    }
    return dataset(
        Texts.generate(users, u -> "u" + u),
        Ints.missing(cascades),
        Interactions.reposts(
            Ints.of(members),
            Ints.generate(members.length, event -> event / size),
            Ints.missing(members.length),
            Doubles.generate(members.length, event -> Math.pow(event % size, 1.3))));
  }

  /** The same reposts, with this share of their parents unknown. */
  public static Dataset hidingParents(Dataset dataset, double share) {
    UniformRandomProvider random = Streams.of(2);
    Interactions all = dataset.interactions();
    Ints parents =
        Ints.generate(
            all.size(),
            row -> random.nextDouble() < share ? Ints.MISSING : all.parentUser().get(row));
    return dataset.withInteractions(
        Interactions.reposts(all.user(), all.post(), parents, all.time()));
  }

  /** Posts p0, p1 and so on, whose first events are their authors, on a relative clock. */
  public static Dataset dataset(Texts users, Ints sentiments, Interactions events) {
    int count = sentiments.size();
    Posts posts =
        Posts.of(
            Texts.generate(count, c -> "p" + c),
            Ints.missing(count),
            Doubles.missing(count),
            sentiments);
    return new Dataset(Users.of(users), posts, events, Follows.NONE, Tokens.NONE, Clock.RELATIVE);
  }

  /** Fits a method written as in a comparison, such as {@code sent-lis:negatives=all}. */
  public static CascadeModel fit(String candidate, Dataset dataset) {
    return fit(candidate, dataset, Progress.NONE);
  }

  public static CascadeModel fit(String candidate, Dataset dataset, Progress progress) {
    CascadeAnalysis analysis = new CascadeAnalysis();
    Candidate parsed = Candidate.parse(candidate);
    Method<CascadeModel> method = analysis.method(parsed.method());
    Options options = Options.resolve(analysis.optionsOf(method), parsed.settings());
    return method.fit(Inputs.of(dataset), options, 1, progress);
  }

  /** Spearman's correlation of learned and true rates over all pairs and both sentiments. */
  public static double rankCorrelation(CascadeModel model, SimulatedCascades truth) {
    DoubleArrayList learned = new DoubleArrayList();
    DoubleArrayList planted = new DoubleArrayList();
    int users = model.users().size();
    for (Sentiment sentiment : List.of(Sentiment.POSITIVE, Sentiment.NEGATIVE)) {
      for (int pair = 0; pair < users * users; pair++) {
        if (pair / users != pair % users) {
          learned.add(model.rate(pair / users, pair % users, sentiment.ordinal()));
          planted.add(truth.rate(pair / users, pair % users, sentiment.ordinal()));
        }
      }
    }
    return new SpearmansCorrelation().correlation(learned.toDoubleArray(), planted.toDoubleArray());
  }
}
