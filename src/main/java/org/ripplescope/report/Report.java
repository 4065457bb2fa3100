package org.ripplescope.report;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ripplescope.task.Message;

/**
 * What a run, a comparison or a dataset has to show, as plain data.
 *
 * @param answer what the reader came for, and how sure it is
 * @param facts figures that describe the data or the fit, and so have no baseline
 * @param notes what the reader should know before trusting the rest
 * @param items tables and figures with distinct names; the first table is the main one
 */
public record Report(Answer answer, List<Fact> facts, List<Message> notes, List<Item> items) {
  public static final Report EMPTY = of();

  /** One descriptive figure, with a sentence that explains it. */
  public record Fact(Message label, Message value, Message help) {
    /** Labelled by the message {@code key} and explained by {@code key.help}. */
    public static Fact of(String key, Message value, Object... helpArgs) {
      return new Fact(Message.of(key), value, Message.of(key + ".help", helpArgs));
    }
  }

  public Report {

    facts = List.copyOf(facts);
    notes = List.copyOf(notes);
    items = List.copyOf(items);
    if (items.stream().map(Item::name).distinct().count() < items.size()) {
      throw new IllegalArgumentException(
          "Item names repeat: " + items.stream().map(Item::name).toList());
    }
  }

  /** A report that answers no question, or a part of one. */
  public Report(List<Fact> facts, List<Message> notes, List<Item> items) {
    this(Answer.NONE, facts, notes, items);
  }

  public static Report of(Answer answer) {
    return new Report(answer, List.of(), List.of(), List.of());
  }

  public static Report of(Item... items) {
    return new Report(List.of(), List.of(), List.of(items));
  }

  public static Report of(List<? extends Item> items) {
    return new Report(List.of(), List.of(), List.copyOf(items));
  }

  public static Report ofFacts(List<Fact> facts) {
    return new Report(facts, List.of(), List.of());
  }

  public static Report ofNotes(List<Message> notes) {
    return new Report(List.of(), notes, List.of());
  }

  /** This report followed by another. */
  public Report and(Report other) {
    return new Report(
        answer.and(other.answer),
        concat(facts, other.facts),
        concat(notes, other.notes),
        concat(items, other.items));
  }

  /** This report followed by further tables and figures. */
  public Report and(Item... more) {
    return and(of(more));
  }

  public Report withNote(Message note) {
    return new Report(answer, facts, concat(notes, List.of(note)), items);
  }

  /** The same words with other tables and figures. */
  public Report withItems(List<Item> others) {
    return new Report(answer, facts, notes, others);
  }

  /** With this item in the place of its namesake, if it has one. */
  public Report replacing(Item other) {
    return withItems(
        items.stream().map(item -> item.name().equals(other.name()) ? other : item).toList());
  }

  public Optional<Item> item(String name) {
    return items.stream().filter(item -> item.name().equals(name)).findFirst();
  }

  public Optional<Table> table(String name) {
    return tables().stream().filter(table -> table.name().equals(name)).findFirst();
  }

  public Optional<Table> mainTable() {
    return tables().stream().findFirst();
  }

  public List<Table> tables() {
    return items.stream().filter(Table.class::isInstance).map(Table.class::cast).toList();
  }

  public List<Figure> figures() {
    return items.stream().filter(Figure.class::isInstance).map(Figure.class::cast).toList();
  }

  private static <T> List<T> concat(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
