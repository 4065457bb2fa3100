package org.ripplescope.analysis.drivers;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.ripplescope.data.Dataset;
import org.ripplescope.evaluation.Means;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Sorted;
import org.ripplescope.option.Options;
import org.ripplescope.report.Interval;
import org.ripplescope.spread.Objective;
import org.ripplescope.spread.SingleSourceSpread;
import org.ripplescope.spread.SpreadNetwork;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * The probabilities put to a test: found from the earlier posts alone, they predict the reposts of
 * the later posts of the same authors. Posts of one author share a prediction, so authors are the
 * sample of every interval.
 *
 * @param predicted for each author, the reposts of one post
 * @param strength for each author, what made them a likely driver: that, or else their followers
 * @param real for each author, the reposts of each later post
 * @param average the reposts of the average earlier post, which is the trivial prediction
 */
public record Backtest(double[] predicted, double[] strength, int[][] real, double average) {
  public static final int FEWEST_POSTS = 10;
  private static final int FEWEST_AUTHORS = 3;
  private static final int ENOUGH_AUTHORS = 10;
  static final int ENOUGH_POSTS = 100;

  /** With enough posts, no further author is simulated after so many edges. */
  private static final double BUDGET = 2e6;

  /** Empty where too few authors have both an earlier and a later post. */
  public static Optional<Backtest> of(
      Campaign campaign, Options options, long seed, Progress progress) {
    Dataset data = campaign.data();
    Reposts.Origins origins = campaign.reposts().origins();
    if (campaign.reposts().counts().edges() == 0) {
      return Optional.empty();
    }
    progress.stage(Message.of("drivers.stage.checking"));
    PostSplit split = PostSplit.of(origins, data.users().size(), progress).orElse(null);
    if (split == null) {
      return Optional.empty();
    }
    Graph followed = campaign.followed();
    Reposts earlier = Reposts.before(split.cut(), data, followed, progress);
    if (earlier.counts().edges() == 0) {
      return Optional.empty();
    }
    Graph followees = campaign.followsKnown() ? followed : earlier.counts().unweighted();
    Graph sources =
        Probabilities.of(options.get(DriverOptions.PROBABILITY), data, followees, earlier, progress)
            .sources();
    progress.checkCancelled();
    SpreadNetwork channels =
        new SpreadNetwork(followees, sources, options.get(DriverOptions.MODEL));
    SingleSourceSpread wave = new SingleSourceSpread(channels, seed);
    int[] authors = split.authors(seed);
    double[] predicted = new double[authors.length];
    int done = 0;
    for (int posts = 0;
        done < authors.length
            && (posts < ENOUGH_POSTS || done < ENOUGH_AUTHORS || wave.edgesTried() < BUDGET);
        done++) {
      predicted[done] = wave.reposts(authors[done], progress);
      posts += split.later(authors[done]);
    }
    Graph audiences = campaign.followsKnown() ? campaign.channels().followers() : channels.relays();
    boolean spread = campaign.goal().objective() == Objective.SPREAD;
    Backtest test =
        new Backtest(
            Arrays.copyOf(predicted, done),
            IntStream.range(0, done)
                .mapToDouble(a -> spread ? predicted[a] : audiences.degree(authors[a]))
                .toArray(),
            split.laterSizes(Arrays.copyOf(authors, done)),
            split.meanEarlierSize(earlier.origins()));
    return Optional.of(test)
        .filter(t -> t.posts() >= FEWEST_POSTS && t.authors() >= FEWEST_AUTHORS)
        .filter(t -> t.ratio().bounded());
  }

  public int authors() {
    return real.length;
  }

  public int posts() {
    return Arrays.stream(real).mapToInt(sizes -> sizes.length).sum();
  }

  public double realTotal() {
    return Arrays.stream(each(this::realOf)).sum();
  }

  public double predictedTotal() {
    return Arrays.stream(each(this::predictedOf)).sum();
  }

  /** Real reposts over predicted ones. */
  public Interval ratio() {
    return Means.of(each(this::realOf), each(this::predictedOf)).within(0, Double.MAX_VALUE);
  }

  /** The strongest fifth of the authors. Like drivers, they may owe their place to luck. */
  public Backtest strongest() {
    int[] top = Sorted.top(strength, Math.max(ENOUGH_AUTHORS, authors() / 5));
    return new Backtest(
        Arrays.stream(top).mapToDouble(a -> predicted[a]).toArray(),
        Arrays.stream(top).mapToDouble(a -> strength[a]).toArray(),
        Arrays.stream(top).mapToObj(a -> real[a]).toArray(int[][]::new),
        average);
  }

  /** The mean absolute error of a post's predicted reposts. */
  public Interval error() {
    return Means.of(errors(a -> predicted[a]), counts()).within(0, Double.MAX_VALUE);
  }

  /** That of the trivial prediction. */
  public double trivialError() {
    return Arrays.stream(errors(_ -> average)).sum() / posts();
  }

  /** By how much the error is below the trivial one. */
  public Interval gain() {
    return Means.difference(errors(_ -> average), errors(a -> predicted[a]), counts());
  }

  /**
   * The standard deviation of an author's true mean around the prediction times {@link #ratio}, as
   * a share of the prediction. It is the part of the error that two posts of one author have in
   * common; where few authors have two, all of the error is taken for it.
   */
  public double authorError() {
    double ratio = realTotal() / predictedTotal();
    boolean paired = Arrays.stream(real).filter(s -> s.length > 1).count() >= FEWEST_AUTHORS;
    double common = 0;
    double scale = 0;
    for (int a = 0; a < authors(); a++) {
      double expected = ratio * predicted[a];
      int n = real[a].length;
      double sum = realOf(a) - n * expected;
      double squares = Arrays.stream(real[a]).mapToDouble(y -> Math.pow(y - expected, 2)).sum();
      if (!paired || n > 1) {
        common += paired ? (sum * sum - squares) / (n - 1) : squares;
        scale += n * predicted[a] * predicted[a];
      }
    }
    return scale > 0 ? Math.sqrt(Math.max(0, common) / scale) : 0;
  }

  private double realOf(int author) {
    return Arrays.stream(real[author]).asDoubleStream().sum();
  }

  private double predictedOf(int author) {
    return predicted[author] * real[author].length;
  }

  private double[] errors(IntToDoubleFunction prediction) {
    return each(
        a ->
            Arrays.stream(real[a])
                .mapToDouble(y -> Math.abs(y - prediction.applyAsDouble(a)))
                .sum());
  }

  private double[] counts() {
    return each(a -> real[a].length);
  }

  private double[] each(IntToDoubleFunction value) {
    return IntStream.range(0, authors()).mapToDouble(value).toArray();
  }
}
