package org.ripplescope.project;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A change in the making. It works on the latest version and is committed whole or not at all. */
public final class Edit {
  private final Store store;
  private final List<Store.Staged> staged = new ArrayList<>();
  private Manifest state;

  Edit(Manifest state, Store store) {
    this.state = state;
    this.store = store;
  }

  /** The project with this edit so far. */
  public Manifest state() {
    return state;
  }

  /** Stores a record and returns the hash for a {@link Content} to name. */
  public String put(Object value) throws IOException {
    staged.add(store.stage(value));
    return staged.getLast().hash();
  }

  /** Left to the last moment, since nothing sweeps a file that no version has named. */
  void publish() throws IOException {
    for (Store.Staged file : staged) {
      store.publish(file);
    }
  }

  /** Deletes what was not published. */
  void discard() throws IOException {
    for (Store.Staged file : staged) {
      AtomicFiles.delete(file.temporary());
    }
  }

  /**
   * Adds an entry. A name that another writer has just taken gets a number: work is not refused.
   */
  public Entry add(String name, Content content) {
    Entry entry = Entry.of(state.freeName(name), content);
    set(state.description(), Stream.concat(state.entries().stream(), Stream.of(entry)).toList());
    return entry;
  }

  /** Replaces the entry that has the same id. */
  public Entry replace(Entry entry) {
    set(
        state.description(),
        state.entries().stream().map(e -> e.id().equals(entry.id()) ? entry : e).toList());
    return entry;
  }

  public Entry remove(Entry entry) {
    set(
        state.description(),
        state.entries().stream().filter(e -> !e.id().equals(entry.id())).toList());
    return entry;
  }

  public String describe(String description) {
    set(description, state.entries());
    return description;
  }

  private void set(String description, List<Entry> entries) {
    state =
        new Manifest(
            state.formatVersion(),
            state.revision(),
            description,
            entries,
            state.undo(),
            state.redo());
  }
}
