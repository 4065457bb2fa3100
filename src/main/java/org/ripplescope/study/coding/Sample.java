package org.ripplescope.study.coding;

import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Texts;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.Streams;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;
import org.ripplescope.text.TextFeatures;

/**
 * A dataset's texts in random order, so that any first part is a simple random sample. Only the
 * first {@link #MOST} are kept, with their features: they stand for all in the shares, so a new
 * label costs the same on any dataset. Immutable.
 */
public final class Sample {
  public static final int MOST = 20_000;

  private final Documents documents;
  private final int[] population;
  private final int[] order;
  private final TextFeatures features;
  private final List<TextFeatures.Row> rows;

  private Sample(Documents documents, int[] population, long seed, Progress progress) {
    this.documents = documents;
    this.population = population;
    // Each text draws its own number, so the others keep their order when texts are added.
    order =
        Sorted.top(
            population,
            d -> Streams.of(seed, documents.isPost(d) ? 0 : 1, documents.row(d)).nextDouble(),
            Math.min(MOST, population.length));
    Texts texts = Texts.generate(order.length, place -> documents.ownWords(order[place]));
    // From labelled and unlabelled texts alike, so that a held-out text looks like any other.
    features = new TextFeatures(texts, progress);
    rows = Parallel.map(order.length, place -> features.of(texts.get(place)));
  }

  public static Sample draw(Dataset data, Documents.Scope scope, long seed, Progress progress) {
    progress.stage(Message.of("coding.stage.drawing"));
    Documents documents = new Documents(data);
    int[] population = documents.population(scope, progress.slice(0, 0.7));
    if (population.length == 0) {
      throw InputException.of("coding.no-texts", Names.of(scope));
    }
    return new Sample(documents, population, seed, progress.slice(0.7, 1));
  }

  public Documents documents() {
    return documents;
  }

  /** How many texts it is drawn from. */
  public int population() {
    return population.length;
  }

  /** How many texts are in order. */
  public int size() {
    return order.length;
  }

  public int document(int place) {
    return order[place];
  }

  /** How many texts a coder has labelled from the start, with none passed over. */
  public int coded(Codes codes, Coder coder) {
    return (int) IntStream.of(order).takeWhile(document -> codes.has(coder, document)).count();
  }

  /** The first coder's labels of the random sample, in its order. */
  int[] labels(Codes codes) {
    return IntStream.of(order)
        .limit(coded(codes, Coder.FIRST))
        .map(d -> codes.get(Coder.FIRST, d))
        .toArray();
  }

  int[] members() {
    return population.clone();
  }

  TextFeatures features() {
    return features;
  }

  List<TextFeatures.Row> rows() {
    return rows;
  }
}
