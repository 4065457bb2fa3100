package org.ripplescope.project;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/**
 * One version of {@code project.json}.
 *
 * @param description shown on the project's first page, for example that its data is simulated
 * @param undo the earlier versions, the latest last
 * @param redo the versions that were undone, the latest last
 */
public record Manifest(
    int formatVersion,
    long revision,
    String description,
    List<Entry> entries,
    List<Step> undo,
    List<Step> redo) {
  public static final int FORMAT_VERSION = 3;
  static final int HISTORY = 50;
  static final Manifest EMPTY =
      new Manifest(FORMAT_VERSION, 0, "", List.of(), List.of(), List.of());

  /** A version to go to, and the change that lies between it and its neighbour. */
  public record Step(long revision, Message change) {}

  public Manifest {
    Objects.requireNonNull(description);
    entries = List.copyOf(entries);
    undo = List.copyOf(undo.subList(Math.max(0, undo.size() - HISTORY), undo.size()));
    redo = List.copyOf(redo);
  }

  public Optional<Entry> find(String name) {
    return entries.stream()
        .filter(entry -> entry.name().equalsIgnoreCase(name.strip()))
        .findFirst();
  }

  public Optional<Entry> withId(String id) {
    return entries.stream().filter(entry -> entry.id().equals(id)).findFirst();
  }

  /** The entry with this name, or a message that lists the names. */
  public Entry named(String name) {
    return find(name)
        .orElseThrow(
            () ->
                entries.isEmpty()
                    ? InputException.of("project.entry.none", name)
                    : InputException.of("project.entry.unknown", name, names(entries)));
  }

  public List<Entry> ofKind(Class<? extends Content> kind) {
    return entries.stream().filter(entry -> kind.isInstance(entry.content())).toList();
  }

  /** The runs, comparisons and combined figures that name a dataset's users. */
  public List<Entry> resultsOn(Entry dataset) {
    return entries.stream()
        .filter(entry -> !entry.id().equals(dataset.id()))
        .filter(entry -> entry.datasets().stream().anyMatch(data -> data.id().equals(dataset.id())))
        .toList();
  }

  public static String names(List<Entry> entries) {
    return entries.stream().map(Entry::name).collect(Collectors.joining(", "));
  }

  /** Refuses a name that is blank, not on one line, or taken. */
  public void checkFree(String name) {
    if (name.isBlank() || name.chars().anyMatch(Character::isISOControl)) {
      throw InputException.of("project.name.invalid");
    }
    if (find(name).isPresent()) {
      throw InputException.of("project.name.taken", name.strip());
    }
  }

  /** {@code wanted}, with a number after it if it is taken. */
  public String freeName(String wanted) {
    String name = wanted.strip();
    for (int n = 2; find(name).isPresent(); n++) {
      name = wanted.strip() + "-" + n;
    }
    return name;
  }

  /**
   * Every file that this version needs. A result keeps the data it was computed from while that
   * dataset is in the project, even after rows were appended; deleting the dataset releases it.
   */
  Stream<String> files() {
    Stream<String> inputs =
        ofKind(Content.Result.class).stream()
            .flatMap(entry -> entry.as(Content.Result.class).origin().inputs().stream())
            .filter(input -> withId(input.id()).isPresent())
            .map(Origin.Input::file);
    return Stream.concat(inputs, entries.stream().flatMap(e -> e.content().files().stream()));
  }

  /** The folders of its comparisons' trials. */
  Stream<String> trials() {
    return ofKind(Content.StoredComparison.class).stream()
        .map(entry -> entry.as(Content.StoredComparison.class).trials());
  }

  /** The next version: the entries and description of {@code content}, with this history. */
  Manifest next(Manifest content, List<Step> newUndo, List<Step> newRedo) {
    return new Manifest(
        FORMAT_VERSION, revision + 1, content.description, content.entries, newUndo, newRedo);
  }
}
