package org.ripplescope.study.coding;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ripplescope.data.Extras;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.task.InputException;

/**
 * The labels in a table that a user has filled in. Its column {@code item} names each text, by its
 * item or by the id of its post or interaction. Blank cells change nothing.
 *
 * @param name of the file
 * @param second whether its column {@code label} is the second coder's
 * @param replace whether it may change labels that are there already
 */
public record LabelSheet(String name, Extras table, boolean second, boolean replace) {
  public Codes addTo(Coding coding) {
    Texts items =
        table.find("item").orElseThrow(() -> InputException.of("coding.file.columns", name));
    Map<Coder, Texts> columns = new EnumMap<>(Coder.class);
    for (Coder coder : second ? List.of(Coder.FIRST) : List.of(Coder.values())) {
      table
          .find(coder.column())
          .filter(Texts::anyPresent)
          .ifPresent(cells -> columns.put(second ? Coder.SECOND : coder, cells));
    }
    if (columns.isEmpty()) {
      throw InputException.of("coding.file.columns", name);
    }
    int[] documents = documents(items, coding.sample().documents());
    Codes codes = coding.codes();
    for (Map.Entry<Coder, Texts> column : columns.entrySet()) {
      codes =
          codes.with(
              column.getKey(),
              labels(coding, column.getKey(), column.getValue(), items, documents));
    }
    return codes;
  }

  private Map<Integer, Integer> labels(
      Coding coding, Coder coder, Texts cells, Texts items, int[] documents) {
    Categories categories = coding.categories();
    Map<Integer, Integer> labels = new HashMap<>();
    for (int row = 0; row < cells.size(); row++) {
      if (cells.get(row).isBlank()) {
        continue;
      }
      String item = items.get(row);
      int category = categories.find(cells.get(row));
      if (documents[row] == Ints.MISSING) {
        throw InputException.of("coding.file.item", name, item);
      }
      if (category == Ints.MISSING) {
        throw InputException.of(
            "coding.file.label", name, item, cells.get(row), String.join(", ", categories.names()));
      }
      if (labels.computeIfAbsent(documents[row], _ -> category) != category) {
        throw InputException.of("coding.file.twice", name, item);
      }
      int before = coding.codes().get(coder, documents[row]);
      if (!replace && before != Ints.MISSING && before != category) {
        throw InputException.of("coding.file.replace", name, item, categories.name(before));
      }
    }
    return labels;
  }

  private static int[] documents(Texts items, Documents documents) {
    int[] found = items.stream().map(String::strip).mapToInt(documents::find).toArray();
    if (IntStream.of(found).anyMatch(document -> document == Ints.MISSING)) {
      IdIndex posts = new IdIndex(documents.data().posts().id());
      IdIndex acts = new IdIndex(documents.data().interactions().id());
      for (int row = 0; row < found.length; row++) {
        if (found[row] == Ints.MISSING && items.has(row)) {
          int post = posts.find(items.get(row).strip());
          int act = acts.find(items.get(row).strip());
          // An id that a post and an interaction share names neither.
          found[row] =
              act == Ints.MISSING
                  ? post
                  : post == Ints.MISSING ? documents.ofInteraction(act) : Ints.MISSING;
        }
      }
    }
    return found;
  }
}
