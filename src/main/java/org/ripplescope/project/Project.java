package org.ripplescope.project;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ripplescope.data.Cache;
import org.ripplescope.experiment.TrialResult;
import org.ripplescope.math.VectorModule;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * A project folder. Readers take no lock. A writer locks, reads the latest version, writes new
 * files and then replaces the manifest, so several programs can share a project and a crash loses
 * nothing that was finished.
 */
public final class Project {
  public static final String MANIFEST = "project.json";
  public static final String SECRET = "pseudonyms.key";

  /** A file lock keeps other processes out, but not other threads of this one. */
  private static final Object WRITER = new Object();

  private final Path folder;
  private final History history;
  private final Store store;
  private final Trials trials;
  private final CacheFolder cache;
  private final Originals originals;

  private Project(Path folder) {
    this.folder = folder;
    Path inside = folder.resolve("store");
    this.history = new History(folder.resolve(MANIFEST), inside.resolve("history"));
    this.store = new Store(inside.resolve("files"));
    this.trials = new Trials(inside.resolve("trials"));
    this.cache = new CacheFolder(inside.resolve("cache"));
    this.originals = new Originals(inside.resolve("originals"));
  }

  /** Makes the changes of one undoable step. */
  public interface Change<T> {
    T apply(Edit edit) throws IOException;
  }

  private interface Locked<T> {
    T run() throws IOException;
  }

  /** The project in this folder (or of this manifest). The first change creates it if need be. */
  public static Project at(Path path) {
    // All work starts here, so a script that lacks the module hears of it before anything is done.
    VectorModule.require();
    Path absolute = path.toAbsolutePath().normalize();
    Path folder =
        absolute.endsWith(MANIFEST) ? Objects.requireNonNull(absolute.getParent()) : absolute;
    if (Files.isRegularFile(folder)) {
      throw InputException.of("project.not-a-folder", path);
    }
    return new Project(folder);
  }

  /** Sets up the reading of manifests, which is slow the first time, ahead of need. */
  public static void warmUp() {
    Mappers.JSON.readTree("0.5");
    Stream.of(Manifest.class, Content.StoredDataset.class, Content.StoredRun.class)
        .forEach(Mappers.JSON::readerFor);
  }

  /** The project in this folder, which must exist. */
  public static Project open(Path path) {
    Project project = at(path);
    if (!project.exists()) {
      throw InputException.of("project.absent", path);
    }
    return project;
  }

  public Path folder() {
    return folder;
  }

  public String name() {
    return String.valueOf(folder.getFileName());
  }

  public boolean exists() {
    return history.exists();
  }

  /** The latest version, read anew. */
  public Manifest manifest() {
    return history.current();
  }

  /** Says so if the manifest is damaged and its copy is standing in. */
  public Optional<Message> recovery() {
    return history.intact().isEmpty() && exists()
        ? Optional.of(Message.of("project.manifest.recovered", folder.resolve(MANIFEST)))
        : Optional.empty();
  }

  /** Reads a stored file; {@code owner} names it if it turns out damaged. */
  public <T> T read(String hash, Class<T> type, String owner) {
    return read(hash, type, owner, Progress.NONE);
  }

  /** The same for a file so large that the user may cancel. */
  public <T> T read(String hash, Class<T> type, String owner, Progress progress) {
    return store.get(hash, type, owner, progress);
  }

  /** Where words, labels and topics that were derived from the project's texts are kept. */
  public Cache cache() {
    return cache;
  }

  /** The random bytes behind the project's pseudonyms, made on first use and never exported. */
  public byte[] secret() {
    Secret secret = new Secret(folder.resolve(SECRET));
    return secret.read().orElseGet(() -> locked(secret::readOrCreate));
  }

  /** Notes files and folders that were imported, so that no export replaces them. */
  public void addOriginals(List<Path> imported) {
    locked(() -> originals.add(imported));
  }

  /** Tells whether an existing file was imported. */
  public Predicate<Path> originals() {
    Set<String> names =
        manifest().ofKind(Content.StoredDataset.class).stream()
            .flatMap(entry -> entry.as(Content.StoredDataset.class).lineage().originals().stream())
            .collect(Collectors.toSet());
    return originals.read().or(file -> names.contains(String.valueOf(file.getFileName())));
  }

  /** Creates the project if need be, and fails now if long work could not be saved at its end. */
  public void checkWritable() {
    locked(() -> exists() ? manifest() : commit(Manifest.EMPTY));
  }

  /** Commits one step, which the Undo command will call {@code label}. */
  public <T> T change(Message label, Change<T> change) {
    return change(label, change, false);
  }

  /** The same, except that it joins the last step if that has the same label. */
  public <T> T amend(Message label, Change<T> change) {
    return change(label, change, true);
  }

  private <T> T change(Message label, Change<T> change, boolean joining) {
    return locked(
        () -> {
          Manifest before = manifest();
          if (before.equals(Manifest.EMPTY)) {
            commit(before);
          }
          Edit edit = new Edit(before, store);
          T result;
          try {
            result = change.apply(edit);
            edit.publish();
          } finally {
            edit.discard();
          }
          boolean joins =
              joining && !before.undo().isEmpty() && before.undo().getLast().change().equals(label);
          commit(
              before.next(
                  edit.state(),
                  joins ? before.undo() : push(before.undo(), before, label),
                  List.of()));
          return result;
        });
  }

  /** Goes back one step and returns what it was called. */
  public Message undo() {
    return travel(true);
  }

  /** Makes the last undone step again and returns what it was called. */
  public Message redo() {
    return travel(false);
  }

  /** Forgets every earlier version, and with them all that was deleted. */
  public void clearHistory() {
    locked(
        () -> {
          Manifest now = manifest();
          Manifest next = now.next(now, List.of(), List.of());
          history.write(next);
          // Here a failed sweep must be heard of: the user counts on the files being gone.
          sweep(next);
          cache.clear();
          return next;
        });
  }

  public void addTrial(Content.StoredComparison comparison, TrialResult result) {
    locked(
        () -> {
          trials.add(comparison.trials(), result);
          return result;
        });
  }

  /** How many trial files a comparison has. It reads none, so it can be asked often. */
  public int trialFiles(Content.StoredComparison comparison) {
    return trials.files(comparison.trials());
  }

  public List<TrialResult> trials(Content.StoredComparison comparison) {
    return trials.read(comparison.trials());
  }

  private Message travel(boolean back) {
    return locked(
        () -> {
          Manifest now = manifest();
          List<Manifest.Step> from = back ? now.undo() : now.redo();
          if (from.isEmpty()) {
            throw InputException.of(back ? "project.nothing-to-undo" : "project.nothing-to-redo");
          }
          Manifest.Step step = from.getLast();
          Manifest target =
              history
                  .version(step.revision())
                  .orElseThrow(() -> InputException.of("project.history.damaged", step.change()));
          List<Manifest.Step> rest = from.subList(0, from.size() - 1);
          List<Manifest.Step> other = push(back ? now.redo() : now.undo(), now, step.change());
          commit(back ? now.next(target, rest, other) : now.next(target, other, rest));
          return step.change();
        });
  }

  private static List<Manifest.Step> push(
      List<Manifest.Step> steps, Manifest left, Message change) {
    return Stream.concat(steps.stream(), Stream.of(new Manifest.Step(left.revision(), change)))
        .toList();
  }

  private Manifest commit(Manifest next) throws IOException {
    history.write(next);
    try {
      sweep(next);
    } catch (IOException | InputException untidy) {
      // The change is safe. Windows cannot delete a file that is being read; the next commit will.
    }
    return next;
  }

  /** A file that no version has named stays: in a synced folder it may be ahead of its manifest. */
  private void sweep(Manifest current) throws IOException {
    History.Versions versions = history.versions(current);
    Set<String> unwanted = all(versions.released(), Manifest::files);
    unwanted.removeAll(all(versions.kept(), Manifest::files));
    store.sweep(unwanted::contains);
    trials.sweep(
        all(versions.released(), Manifest::trials), all(versions.kept(), Manifest::trials));
    history.sweep(current);
  }

  private static Set<String> all(
      List<Manifest> versions, Function<Manifest, Stream<String>> names) {
    return versions.stream().flatMap(names).collect(Collectors.toCollection(HashSet::new));
  }

  private <T> T locked(Locked<T> work) {
    synchronized (WRITER) {
      try (FileChannel channel =
              FileChannel.open(
                  Files.createDirectories(folder.resolve("store")).resolve("project.lock"),
                  StandardOpenOption.CREATE,
                  StandardOpenOption.WRITE);
          FileLock _ = channel.lock()) {
        return work.run();
      } catch (IOException e) {
        throw AtomicFiles.failure(folder, e);
      }
    }
  }
}
