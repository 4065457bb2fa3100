package org.ripplescope.study.coding;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.evaluation.Means;
import org.ripplescope.report.DatasetTables;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Labeller;

/**
 * A dataset with every text of a coding labelled.
 *
 * @param step says how, and how well
 */
public record LabelledDataset(Dataset data, Message step) {
  public static final String USUAL_COLUMN = "category";

  /** Sentiment goes into the dataset's own column, and other categories into a further one. */
  public static LabelledDataset of(Coding coding, String column, Progress progress) {
    Documents documents = coding.sample().documents();
    Dataset data = documents.data();
    Categories categories = coding.categories();
    int[] given = coding.codes().documents(Coder.FIRST, Coder.CORRECTION);
    // Corrections of sentiment are of use alone, since the lexicon labels the rest.
    boolean whole = coding.coded() == coding.sample().population();
    if (!coding.trainable() && !whole && !(categories.isSentiment() && given.length > 0)) {
      throw InputException.of("coding.rest.few", Coding.LEAST, coding.coded());
    }
    if (!categories.isSentiment()) {
      checkFree(data, column);
    }
    progress.stage(Message.of("coding.stage.labelling"));
    IntUnaryOperator labeller = coding.labeller(progress);
    int[] labels = new int[documents.size()];
    Arrays.fill(labels, Ints.MISSING);
    int[] texts =
        IntStream.concat(IntStream.of(coding.sample().members()), IntStream.of(given)).toArray();
    Parallel.forRanges(
        texts.length,
        1024,
        (from, to) -> {
          progress.update((double) from / texts.length);
          for (int i = from; i < to; i++) {
            labels[texts[i]] = labeller.applyAsInt(texts[i]);
          }
        });
    Posts posts = data.posts();
    Interactions acts = data.interactions();
    Ints ofPosts = Ints.of(Arrays.copyOf(labels, posts.size()));
    Ints ofActs = Ints.of(Arrays.copyOfRange(labels, posts.size(), labels.length));
    Dataset labelled =
        categories.isSentiment()
            ? data.withPosts(posts.withSentiment(Labeller.completed(ofPosts, posts.sentiment())))
                .withInteractions(acts.withSentiment(Labeller.completed(ofActs, acts.sentiment())))
            : data.withPosts(posts.withExtras(added(posts.extras(), column, ofPosts, categories)))
                .withInteractions(
                    acts.withExtras(added(acts.extras(), column, ofActs, categories)));
    String name = categories.isSentiment() ? "sentiment" : column;
    long classified =
        IntStream.of(labels).filter(label -> label != Ints.MISSING).count() - given.length;
    if (classified == 0) {
      return new LabelledDataset(labelled, Message.of("coding.step.given", name, given.length));
    }
    CrossValidation folds = coding.crossValidation(progress);
    return new LabelledDataset(
        labelled,
        Message.of(
            "coding.step.classified",
            name,
            given.length,
            classified,
            Means.of(folds.hits(folds::predicted)).value(),
            Means.of(folds.members(folds.commonest())).value()));
  }

  private static void checkFree(Dataset data, String column) {
    if (column.isBlank() || column.chars().anyMatch(Character::isISOControl)) {
      throw InputException.of("project.name.invalid");
    }
    if (DatasetTables.complete(data).stream()
        .filter(table -> table.name().equals("posts") || table.name().equals("interactions"))
        .flatMap(table -> table.columns().stream())
        .anyMatch(taken -> taken.name().equalsIgnoreCase(column))) {
      throw InputException.of("coding.rest.taken", column);
    }
  }

  private static Extras added(Extras extras, String column, Ints labels, Categories categories) {
    Map<String, Texts> columns = new LinkedHashMap<>(extras.columns());
    if (labels.anyPresent()) {
      columns.put(column, Texts.generate(labels.size(), row -> categories.name(labels.get(row))));
    }
    return new Extras(columns);
  }
}
