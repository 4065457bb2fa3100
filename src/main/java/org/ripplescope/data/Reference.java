package org.ripplescope.data;

import java.util.List;

/** A small table that a project holds beside its datasets, with text ids and text values. */
public record Reference(Type type, Extras table) {
  /** What the table is for, and the columns that it must have. */
  public enum Type {
    /** Accounts of two networks known to be one person. */
    ANCHORS("a", "b"),
    /** A judged ranking of users; may also have {@code topic}, {@code gain} and {@code judge}. */
    GOLD("user"),
    /** Topics with the query that stands for each. */
    TOPICS("topic", "query"),
    /** Texts with their sentiment, to train a classifier on. */
    LABELLED("text", "label"),
    /** Words with their polarity. */
    LEXICON("word", "polarity"),
    /** The labels that people gave to a dataset's texts. */
    CODES("item", "text", "label", "second_label", "correction"),
    /** Any other table, kept as it is. */
    TABLE;

    private final String columns;

    Type(String... columns) {
      this.columns = String.join(" ", columns);
    }

    /** Whether those columns hold users, by id or name. */
    public boolean listsUsers() {
      return this == ANCHORS || this == GOLD;
    }

    public List<String> columns() {
      return columns.isEmpty() ? List.of() : List.of(columns.split(" "));
    }
  }

  public int size() {
    return table.columns().values().stream().mapToInt(Texts::size).findFirst().orElse(0);
  }
}
