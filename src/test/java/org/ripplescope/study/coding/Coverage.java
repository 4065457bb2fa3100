package org.ripplescope.study.coding;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.ArraySampler;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.evaluation.Means;
import org.ripplescope.math.Streams;
import org.ripplescope.report.Interval;
import org.ripplescope.synthetic.SimulatedForum;
import org.ripplescope.task.Progress;

/**
 * How the intervals fare over many random samples of texts whose true labels are known.
 *
 * @param covered for each category, the share of draws whose interval holds its true share
 * @param width the mean width of an interval
 * @param plainWidth the same for the sample alone, with no classifier
 * @param accuracy the mean cross-validated accuracy
 * @param trueAccuracy the same classifiers' on the texts outside the sample
 */
public record Coverage(
    List<Double> covered, double width, double plainWidth, double accuracy, double trueAccuracy) {
  public static Dataset posts(Texts texts) {
    int size = texts.size();
    Texts ids = Texts.generate(size, row -> "n" + row);
    Ints none = Ints.missing(size);
    return SimulatedForum.of(60, 10, 1)
        .dataset()
        .withInteractions(Interactions.NONE)
        .withPosts(
            new Posts(
                size,
                ids,
                none,
                Doubles.missing(size),
                texts,
                none,
                Texts.missing(size),
                none,
                Extras.NONE));
  }

  /** Of at most {@link Sample#MOST} texts, whose features no draw changes. */
  public static Coverage of(Texts texts, int[] truth, int labels, int draws) {
    Sample sample = Sample.draw(posts(texts), Documents.Scope.ALL, 1, Progress.NONE);
    int size = sample.size();
    int categories = IntStream.of(truth).max().orElseThrow() + 1;
    double[] covered = new double[categories];
    double[] sums = new double[4];
    for (int draw = 0; draw < draws; draw++) {
      int[] order = ArraySampler.shuffle(Streams.of(draw), IntStream.range(0, size).toArray());
      int[] all = IntStream.of(order).map(place -> truth[sample.document(place)]).toArray();
      CrossValidation folds =
          CrossValidation.of(
              sample.features(),
              IntStream.of(order).mapToObj(sample.rows()::get).toList(),
              Arrays.copyOf(all, labels),
              categories,
              Progress.NONE);
      List<Interval> shares = Shares.corrected(folds, size);
      for (int c : IntStream.range(0, categories).toArray()) {
        double share = (double) IntStream.of(all).filter(label -> label == c).count() / size;
        covered[c] += shares.get(c).low() <= share && share <= shares.get(c).high() ? 1 : 0;
        sums[0] += 2 * shares.get(c).margin() / categories;
        sums[1] +=
            2
                * Means.wilson(
                        (double) folds.count(c) / labels,
                        1 / (1.0 / labels - 1.0 / size),
                        Means.quantile(labels))
                    .margin()
                / categories;
      }
      sums[2] += Means.of(folds.hits(folds::predicted)).value();
      sums[3] +=
          (double) IntStream.range(labels, size).filter(i -> folds.predicted(i) == all[i]).count()
              / (size - labels);
    }
    return new Coverage(
        Arrays.stream(covered).mapToObj(hits -> hits / draws).toList(),
        sums[0] / draws,
        sums[1] / draws,
        sums[2] / draws,
        sums[3] / draws);
  }
}
