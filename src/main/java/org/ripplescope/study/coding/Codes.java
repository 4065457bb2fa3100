package org.ripplescope.study.coding;

import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Reference;
import org.ripplescope.data.Texts;
import org.ripplescope.task.InputException;

/** The labels that people gave, as categories by coder and document. Immutable. */
public record Codes(Map<Coder, SortedMap<Integer, Integer>> labels) {
  public static final Codes NONE = new Codes(Map.of());

  /** Reads a stored table, all of which must fit these documents and categories. */
  public static Codes read(Reference table, Documents documents, Categories categories) {
    Texts items = table.table().find("item").orElseThrow();
    Map<Coder, SortedMap<Integer, Integer>> labels = new EnumMap<>(Coder.class);
    for (Coder coder : Coder.values()) {
      Texts cells = table.table().find(coder.column()).orElseThrow();
      for (int row : IntStream.range(0, table.size()).filter(cells::has).toArray()) {
        int document = documents.find(items.get(row));
        int category = categories.find(cells.get(row));
        if (document == Ints.MISSING) {
          throw InputException.of("coding.table.other-data");
        }
        if (category == Ints.MISSING) {
          throw InputException.of("coding.table.other-categories", cells.get(row));
        }
        labels.computeIfAbsent(coder, _ -> new TreeMap<>()).put(document, category);
      }
    }
    return new Codes(labels);
  }

  /**
   * A table's corrections of sentiment by row, for those interactions that these documents have.
   */
  public static Map<Integer, Integer> corrections(Reference table, Documents documents) {
    Texts items = table.table().find("item").orElseThrow();
    Texts cells = table.table().find(Coder.CORRECTION.column()).orElseThrow();
    Map<Integer, Integer> corrections = new HashMap<>();
    for (int row = 0; row < table.size(); row++) {
      int document = cells.has(row) ? documents.find(items.get(row)) : Ints.MISSING;
      if (document != Ints.MISSING && !documents.isPost(document)) {
        corrections.put(documents.row(document), Categories.SENTIMENT.find(cells.get(row)));
      }
    }
    return corrections;
  }

  /** The table to store. It has the texts too, so the work outlives its dataset. */
  public Reference table(Documents documents, Categories categories) {
    int[] rows = documents(Coder.values());
    Map<String, Texts> columns = new LinkedHashMap<>();
    columns.put("item", Texts.generate(rows.length, i -> documents.item(rows[i])));
    columns.put("text", Texts.generate(rows.length, i -> documents.text(rows[i])));
    for (Coder coder : Coder.values()) {
      columns.put(
          coder.column(), Texts.generate(rows.length, i -> categories.name(get(coder, rows[i]))));
    }
    return new Reference(Reference.Type.CODES, new Extras(columns));
  }

  /** Those that any of these coders has labelled, in order. */
  public int[] documents(Coder... coders) {
    return Stream.of(coders)
        .flatMap(coder -> of(coder).keySet().stream())
        .mapToInt(d -> d)
        .distinct()
        .sorted()
        .toArray();
  }

  /** The category, or missing. */
  public int get(Coder coder, int document) {
    return of(coder).getOrDefault(document, Ints.MISSING);
  }

  public boolean has(Coder coder, int document) {
    return of(coder).containsKey(document);
  }

  /** The correction, or else the first coder's label, or missing. */
  public int settled(int document) {
    return get(has(Coder.CORRECTION, document) ? Coder.CORRECTION : Coder.FIRST, document);
  }

  /** With these labels of one coder; a missing category takes a label back. */
  public Codes with(Coder coder, Map<Integer, Integer> given) {
    SortedMap<Integer, Integer> own = new TreeMap<>(of(coder));
    own.putAll(given);
    own.values().removeIf(category -> category == Ints.MISSING);
    Map<Coder, SortedMap<Integer, Integer>> all = new HashMap<>(labels);
    all.put(coder, own);
    all.values().removeIf(Map::isEmpty);
    return new Codes(all);
  }

  private SortedMap<Integer, Integer> of(Coder coder) {
    return labels.getOrDefault(coder, Collections.emptySortedMap());
  }
}
