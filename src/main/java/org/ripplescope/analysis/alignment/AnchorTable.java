package org.ripplescope.analysis.alignment;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Reference;
import org.ripplescope.data.Texts;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Names;

/**
 * A table of pairs by text id. The user's decisions are rows of it too, marked in the column {@code
 * decision}; a pair without one is known for certain.
 */
public record AnchorTable(Reference reference) {
  public static final Option<String> NAME =
      Option.of(
          "alignment.option.anchors", new Domain.ReferenceName(Reference.Type.ANCHORS, true), "");

  private static final String DECISION = "decision";

  /** The table that the options name. */
  public static AnchorTable of(Inputs inputs, Options options) {
    Reference named = inputs.references().get(options.get(NAME));
    if (named == null) {
      throw InputException.of("alignment.anchors.none");
    }
    return new AnchorTable(named);
  }

  /** A table of known pairs. */
  public static AnchorTable of(Texts a, Texts b) {
    Map<String, Texts> columns = new LinkedHashMap<>();
    columns.put("a", a);
    columns.put("b", b);
    return new AnchorTable(new Reference(Reference.Type.ANCHORS, new Extras(columns)));
  }

  public int size() {
    return reference.size();
  }

  public Texts a() {
    return column("a");
  }

  public Texts b() {
    return column("b");
  }

  public Optional<Decision> decision(int row) {
    String cell = column(DECISION).get(row).strip();
    Optional<Decision> decision = Names.find(Decision.class, cell);
    if (decision.isEmpty() && !cell.isEmpty()) {
      throw InputException.of("alignment.anchors.decision", cell, a().get(row), b().get(row));
    }
    return decision;
  }

  public AnchorTable select(IntPredicate keep) {
    int[] rows = IntStream.range(0, size()).filter(keep).toArray();
    return new AnchorTable(new Reference(reference.type(), reference.table().select(rows)));
  }

  /**
   * The table with a decision on one pair, or with none where it is null. Accepting a pair takes
   * back any other acceptance of its two accounts.
   */
  public AnchorTable deciding(String first, String second, @Nullable Decision decision) {
    Texts a = a();
    Texts b = b();
    AnchorTable kept =
        select(
            row -> {
              boolean sameA = a.get(row).equals(first);
              boolean sameB = b.get(row).equals(second);
              if (!sameA && !sameB) {
                return true;
              }
              Decision earlier = decision(row).orElse(null);
              if (earlier == null && decision == Decision.ACCEPTED) {
                throw InputException.of("alignment.anchors.taken", a.get(row), b.get(row));
              }
              boolean rival = earlier == Decision.ACCEPTED && decision == Decision.ACCEPTED;
              return earlier == null || !(rival || (sameA && sameB));
            });
    return decision == null
        ? kept
        : kept.plus(Map.of("a", first, "b", second, DECISION, Names.of(decision)));
  }

  private AnchorTable plus(Map<String, String> cells) {
    Map<String, Texts> columns = new LinkedHashMap<>(reference.table().columns());
    if (reference.table().find(DECISION).isEmpty()) {
      columns.put(DECISION, Texts.missing(size()));
    }
    int last = size();
    columns.replaceAll(
        (name, column) ->
            Texts.generate(
                last + 1,
                row ->
                    row < last
                        ? column.get(row)
                        : cells.getOrDefault(name.toLowerCase(Locale.ROOT), "")));
    return new AnchorTable(new Reference(reference.type(), new Extras(columns)));
  }

  private Texts column(String name) {
    return reference.table().find(name).orElseGet(() -> Texts.missing(size()));
  }
}
