package org.ripplescope.analysis.drivers;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.evaluation.Means;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Buckets;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.Streams;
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
  private static final int ENOUGH_POSTS = 100;

  /** The shares of posts to learn from, tried in turn until enough later ones can be predicted. */
  private static final double[] SHARES = {0.5, 0.4, 0.3, 0.6, 0.7, 0.2, 0.8};

  /** With enough posts, no further author is simulated after so many edges. */
  private static final double BUDGET = 2e6;

  /** Empty where too few authors have both an earlier and a later post. */
  public static Optional<Backtest> of(
      Campaign campaign, Options options, long seed, Progress progress) {
    Dataset data = campaign.data();
    Reposts.Origins origins = campaign.reposts().origins();
    int[] timed =
        IntStream.range(0, origins.user().length)
            .filter(post -> origins.user()[post] != Ints.MISSING)
            .filter(post -> !Double.isNaN(origins.time()[post]))
            .toArray();
    if (timed.length <= FEWEST_POSTS || campaign.reposts().counts().edges() == 0) {
      return Optional.empty();
    }
    progress.stage(Message.of("drivers.stage.checking"));
    Split split = Split.of(origins, timed, data.users().size());
    Graph followed = campaign.followed();
    Reposts earlier = Reposts.before(split.cut(), data, followed, progress);
    if (earlier.counts().edges() == 0) {
      return Optional.empty();
    }
    Graph followees = campaign.followsKnown() ? followed : earlier.counts().unweighted();
    Graph sources =
        Probabilities.of(options.get(DriverOptions.PROBABILITY), data, followees, earlier)
            .sources();
    SpreadNetwork channels =
        new SpreadNetwork(followees, sources, options.get(DriverOptions.MODEL));
    SingleSourceSpread wave = new SingleSourceSpread(channels, seed);
    int[] later = split.later();
    Buckets sizes =
        new Buckets(
            followees.nodes(),
            later.length,
            i -> origins.user()[later[i]],
            i -> origins.size()[later[i]]);
    int[] authors =
        IntStream.range(0, followees.nodes())
            .filter(user -> sizes.size(user) > 0)
            .boxed()
            .sorted(Comparator.comparingLong(user -> Streams.derive(seed, user)))
            .mapToInt(Integer::intValue)
            .toArray();
    double[] predicted = new double[authors.length];
    int done = 0;
    for (int posts = 0;
        done < authors.length
            && (posts < ENOUGH_POSTS || done < ENOUGH_AUTHORS || wave.edgesTried() < BUDGET);
        done++) {
      predicted[done] = wave.reposts(authors[done], progress);
      posts += sizes.size(authors[done]);
    }
    Graph audiences = campaign.followsKnown() ? campaign.channels().followers() : channels.relays();
    boolean spread = campaign.goal().objective() == Objective.SPREAD;
    Backtest test =
        new Backtest(
            Arrays.copyOf(predicted, done),
            IntStream.range(0, done)
                .mapToDouble(a -> spread ? predicted[a] : audiences.degree(authors[a]))
                .toArray(),
            Arrays.stream(authors, 0, done)
                .mapToObj(author -> Arrays.stream(sizes.of(author)).sorted().toArray())
                .toArray(int[][]::new),
            Arrays.stream(timed)
                .filter(post -> origins.time()[post] < split.cut())
                .map(post -> earlier.origins().size()[post])
                .average()
                .orElse(0));
    return Optional.of(test)
        .filter(t -> t.posts() >= FEWEST_POSTS && t.authors() >= FEWEST_AUTHORS)
        .filter(t -> t.ratio().bounded());
  }

  /** A time, and the posts from then on whose authors had posted before. */
  private record Split(double cut, int[] later) {
    static Split of(Reposts.Origins origins, int[] timed, int users) {
      double[] first = new double[users];
      Arrays.fill(first, Double.POSITIVE_INFINITY);
      for (int post : timed) {
        first[origins.user()[post]] = Math.min(first[origins.user()[post]], origins.time()[post]);
      }
      double[] times = Arrays.stream(timed).mapToDouble(post -> origins.time()[post]).toArray();
      Arrays.sort(times);
      Split best = new Split(times[0], new int[0]);
      for (int i = 0; i < SHARES.length && best.later.length < ENOUGH_POSTS; i++) {
        double cut = times[(int) (SHARES[i] * times.length)];
        int[] later =
            Arrays.stream(timed)
                .filter(post -> origins.time()[post] >= cut && first[origins.user()[post]] < cut)
                .toArray();
        // Too few either way: the most even split that gives a check at all.
        if (later.length >= ENOUGH_POSTS
            || best.later.length < Math.min(later.length, FEWEST_POSTS)) {
          best = new Split(cut, later);
        }
      }
      return best;
    }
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
