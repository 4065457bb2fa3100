package org.ripplescope.text;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.ripplescope.data.Reference;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.math.Streams;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * A sentiment classifier trained on labelled texts: for each class a linear support vector machine
 * with squared hinge loss, by dual coordinate descent (Hsieh et al. 2008). Each class weighs the
 * same. It answers only with classes that it has seen, and in the languages of its examples and of
 * the built-in lexicon.
 */
public final class Classifier {
  private static final double COST = 0.2;
  private static final int MOST_PASSES = 100;
  private static final double TOLERANCE = 0.01;

  private final TextFeatures features;
  private final List<Sentiment> classes;
  private final List<double[]> weights;

  private Classifier(TextFeatures features, List<Sentiment> classes, List<double[]> weights) {
    this.features = features;
    this.classes = classes;
    this.weights = weights;
  }

  /** Learns from a table of texts and their labels; rows that lack either are left out. */
  public static Labeller train(Reference table, Progress progress) {
    progress.stage(Message.of("text.stage.training"));
    Texts allTexts = table.table().find("text").orElseThrow();
    Texts allLabels = table.table().find("label").orElseThrow();
    int[] rows =
        IntStream.range(0, table.size()).filter(r -> allTexts.has(r) && allLabels.has(r)).toArray();
    List<Sentiment> labels =
        allLabels.select(rows).stream()
            .map(label -> Names.find(Sentiment.class, label).orElseThrow())
            .toList();
    List<Sentiment> classes = labels.stream().distinct().sorted().toList();
    if (classes.size() < 2) {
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
    int[] sizes = new int[Sentiment.values().length];
    labels.forEach(label -> sizes[label.ordinal()]++);
    // The squared hinge puts 1 / 2C on the dual's diagonal, with C larger for a rarer class.
    double[] ridge =
        labels.stream()
            .mapToDouble(
                label ->
                    classes.size() * (double) sizes[label.ordinal()] / (2 * COST * rows.length))
            .toArray();
    progress.update(0.6);
    List<double[]> weights =
        Parallel.map(
            classes.size(),
            c -> {
              int[] signs = labels.stream().mapToInt(l -> l == classes.get(c) ? 1 : -1).toArray();
              return separate(examples, signs, ridge, features.size(), progress);
            });
    Set<TextLanguage> known = TextLanguage.common(texts.stream());
    known.addAll(Lexicons.LANGUAGES);
    return new Labeller(new Classifier(features, classes, weights)::label, known);
  }

  private Sentiment label(String text) {
    TextFeatures.Row row = features.of(text);
    int best = 0;
    for (int c = 1; c < classes.size(); c++) {
      if (row.dot(weights.get(c)) > row.dot(weights.get(best))) {
        best = c;
      }
    }
    return classes.get(best);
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
