package org.ripplescope.study.coding;

import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.ripplescope.data.Ints;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Classifier;
import org.ripplescope.text.TextFeatures;

/** A sample with its categories and the labels given so far. */
public record Coding(Sample sample, Categories categories, Codes codes) {
  /** With fewer labels, neither the classifier nor an interval can be trusted. */
  public static final int LEAST = 30;

  public Coding with(Codes other) {
    return new Coding(sample, categories, other);
  }

  /** The size of the random sample. */
  public int coded() {
    return sample.coded(codes, Coder.FIRST);
  }

  /** Whether the sample is large and varied enough for the classifier to label other texts. */
  public boolean trainable() {
    return coded() >= LEAST && IntStream.of(sample.labels(codes)).distinct().count() > 1;
  }

  CrossValidation crossValidation(Progress progress) {
    return CrossValidation.of(
        sample.features(), sample.rows(), sample.labels(codes), categories.size(), progress);
  }

  /**
   * A document's category: the one that a person gave, or else that of a classifier which has seen
   * every label and correction. That is missing until the coding is {@link #trainable}.
   */
  public IntUnaryOperator labeller(Progress progress) {
    if (!trainable()) {
      return codes::settled;
    }
    TextFeatures features = sample.features();
    IntFunction<TextFeatures.Row> row = d -> features.of(sample.documents().ownWords(d));
    int[] seen = codes.documents(Coder.FIRST, Coder.CORRECTION);
    Classifier classifier =
        Classifier.fit(
            features,
            IntStream.of(seen).mapToObj(row).toList(),
            IntStream.of(seen).map(codes::settled).toArray(),
            progress);
    return d ->
        codes.settled(d) != Ints.MISSING ? codes.settled(d) : classifier.label(row.apply(d));
  }
}
