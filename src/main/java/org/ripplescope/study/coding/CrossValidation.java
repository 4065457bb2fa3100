package org.ripplescope.study.coding;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.ripplescope.data.Ints;
import org.ripplescope.math.SoftmaxRegression;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.Vectors;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Classifier;
import org.ripplescope.text.TextFeatures;

/**
 * What the classifier says of each text in a {@link Sample}'s order without having seen its label.
 * The text at place i, labelled or not, is judged by the classifier that lacks fold i mod 10.
 *
 * @param labels of the first places
 * @param chances for each place, of each category; they rank well but are not calibrated
 */
record CrossValidation(Ints labels, List<double[]> chances) {
  static final int FOLDS = 10;

  /** Margins lie between about -1 and 1. The scale affects the width of intervals only. */
  private static final double SHARPNESS = 3;

  /** From two labels or more. */
  static CrossValidation of(
      TextFeatures features,
      List<TextFeatures.Row> texts,
      int[] labels,
      int categories,
      Progress progress) {
    List<Classifier> classifiers =
        Parallel.map(
            FOLDS,
            fold -> {
              int[] seen =
                  IntStream.range(0, labels.length).filter(i -> i % FOLDS != fold).toArray();
              return Classifier.fit(
                  features,
                  IntStream.of(seen).mapToObj(texts::get).toList(),
                  IntStream.of(seen).map(i -> labels[i]).toArray(),
                  progress);
            });
    double[][] chances = new double[texts.size()][];
    Parallel.forEach(
        FOLDS,
        fold -> {
          for (int place = fold; place < chances.length; place += FOLDS) {
            double[] margins = classifiers.get(fold).margins(texts.get(place), categories);
            Vectors.scale(SHARPNESS, margins, 0, categories);
            chances[place] = SoftmaxRegression.softmax(margins);
          }
        });
    return new CrossValidation(Ints.of(labels), List.of(chances));
  }

  int coded() {
    return labels.size();
  }

  int categories() {
    return chances.getFirst().length;
  }

  int predicted(int place) {
    return Sorted.best(chances.get(place));
  }

  /** For each labelled place, 1 if it is in the category and else 0. */
  double[] members(int category) {
    return hits(_ -> category);
  }

  /** For each labelled place, 1 if the answer is its label and else 0. */
  double[] hits(IntUnaryOperator answer) {
    return IntStream.range(0, coded())
        .mapToDouble(i -> answer.applyAsInt(i) == labels.get(i) ? 1 : 0)
        .toArray();
  }

  int count(int category) {
    return (int) labels.stream().filter(label -> label == category).count();
  }

  int commonest() {
    return Sorted.best(IntStream.range(0, categories()).mapToDouble(this::count).toArray());
  }

  /** How many texts with one label the classifier takes for a category. */
  int confusions(int label, int answer) {
    return (int)
        IntStream.range(0, coded())
            .filter(i -> labels.get(i) == label && predicted(i) == answer)
            .count();
  }

  /** The share of all places that the classifier puts in a category. */
  double predictedShare(int category) {
    return (double) IntStream.range(0, chances.size()).filter(i -> predicted(i) == category).count()
        / chances.size();
  }
}
