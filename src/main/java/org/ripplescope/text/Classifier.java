package org.ripplescope.text;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.ripplescope.data.Reference;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.Streams;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * A classifier trained on labelled texts: for each class a linear support vector machine with
 * squared hinge loss, by dual coordinate descent (Hsieh et al. 2008). Each class weighs the same.
 * It answers only with classes that it has seen.
 */
public final class Classifier {
  private static final double COST = 0.2;
  private static final int MOST_PASSES = 100;
  private static final double TOLERANCE = 0.01;

  private final int[] classes;
  private final List<double[]> weights;

  private Classifier(int[] classes, List<double[]> weights) {
    this.classes = classes;
    this.weights = weights;
  }

  /**
   * Learns sentiment from a table of texts and their labels; rows that lack either are left out. It
   * answers in the languages of its examples and of the built-in lexicon.
   */
  public static Labeller train(Reference table, Progress progress) {
    progress.stage(Message.of("text.stage.training"));
    Texts allTexts = table.table().find("text").orElseThrow();
    Texts allLabels = table.table().find("label").orElseThrow();
    int[] rows =
        IntStream.range(0, table.size()).filter(r -> allTexts.has(r) && allLabels.has(r)).toArray();
    int[] labels =
        allLabels.select(rows).stream()
            .mapToInt(label -> Names.find(Sentiment.class, label).orElseThrow().ordinal())
            .toArray();
    if (IntStream.of(labels).distinct().count() < 2) {
      throw InputException.of("text.classifier.one-class");
    }
    Texts texts = Texts.generate(rows.length, i -> OwnWords.of(allTexts.get(rows[i])));
    TextFeatures features = new TextFeatures(texts, progress.slice(0, 0.3));
    List<TextFeatures.Row> examples =
        Parallel.map(
            rows.length,
            row -> {
              progress.checkCancelled();
              return features.of(texts.get(row));
            });
    progress.update(0.6);
    Classifier classifier = fit(features, examples, labels, progress);
    Set<TextLanguage> known = TextLanguage.common(texts.stream());
    known.addAll(Lexicons.LANGUAGES);
    return new Labeller(
        text -> Sentiment.of(classifier.label(features.of(text))).orElseThrow(), known);
  }

  /** Learns from at least one example. The classes are numbers from 0. */
  public static Classifier fit(
      TextFeatures features, List<TextFeatures.Row> examples, int[] labels, Progress progress) {
    int[] classes = IntStream.of(labels).distinct().sorted().toArray();
    int[] sizes = new int[classes[classes.length - 1] + 1];
    IntStream.of(labels).forEach(label -> sizes[label]++);
    // The squared hinge puts 1 / 2C on the dual's diagonal, with C larger for a rarer class.
    double[] ridge =
        IntStream.of(labels)
            .mapToDouble(
                label -> classes.length * (double) sizes[label] / (2 * COST * labels.length))
            .toArray();
    return new Classifier(
        classes,
        Parallel.map(
            classes.length,
            c -> {
              int[] signs =
                  IntStream.of(labels).map(label -> label == classes[c] ? 1 : -1).toArray();
              return separate(examples, signs, ridge, features.size(), progress);
            }));
  }

  /** The margin of each class below {@code count}; minus infinity for one that it has not seen. */
  public double[] margins(TextFeatures.Row text, int count) {
    double[] margins = new double[count];
    Arrays.fill(margins, Double.NEGATIVE_INFINITY);
    for (int c = 0; c < classes.length; c++) {
      margins[classes[c]] = text.dot(weights.get(c));
    }
    return margins;
  }

  public int label(TextFeatures.Row text) {
    return Sorted.best(margins(text, classes[classes.length - 1] + 1));
  }

  private static double[] separate(
      List<TextFeatures.Row> examples, int[] signs, double[] ridge, int size, Progress progress) {
    double[] weights = new double[size];
    double[] duals = new double[signs.length];
    int[] order = IntStream.range(0, signs.length).toArray();
    UniformRandomProvider random = Streams.of(0);
    double violation = Double.POSITIVE_INFINITY;
    for (int pass = 0; pass < MOST_PASSES && violation > TOLERANCE; pass++) {
      violation = 0;
      for (int i : ArraySampler.shuffle(random, order)) {
        progress.checkCancelled();
        TextFeatures.Row row = examples.get(i);
        double slope = signs[i] * row.dot(weights) - 1 + ridge[i] * duals[i];
        if (duals[i] > 0 || slope < 0) {
          violation = Math.max(violation, Math.abs(slope));
          double step = Math.max(-duals[i], -slope / (row.squaredLength() + ridge[i]));
          duals[i] += step;
          row.addTo(weights, step * signs[i]);
        }
      }
    }
    return weights;
  }
}
