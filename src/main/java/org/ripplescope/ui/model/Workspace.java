package org.ripplescope.ui.model;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Reference;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Project;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.background.Job;

/** An open project as the window sees it. It follows changes that other programs make. */
public final class Workspace {
  private static final Duration WATCH = Duration.ofSeconds(1);

  private final Project project;
  private final ReadOnlyObjectWrapper<Manifest> manifest;
  private final Map<String, ObjectProperty<@Nullable String>> selectedUsers = new HashMap<>();
  private final Map<String, ObjectProperty<@Nullable String>> drawnPosts = new HashMap<>();
  private final ObservableMap<String, Job> comparing = FXCollections.observableHashMap();
  private final Thread watcher;

  /** The revision that shows, for the threads that read in the background. */
  private volatile long shown;

  Workspace(Project project, Manifest first, Consumer<Message> warn) {
    this.project = project;
    this.manifest = new ReadOnlyObjectWrapper<>(first);
    manifest.subscribe(version -> shown = version.revision());
    // Polled, because change events do not arrive from network drives.
    this.watcher = Thread.ofVirtual().start(() -> watch(warn));
  }

  public Project project() {
    return project;
  }

  public ReadOnlyObjectProperty<Manifest> manifest() {
    return manifest.getReadOnlyProperty();
  }

  /** The id of the selected user, shared by everything that shows the entry's dataset. */
  public ObjectProperty<@Nullable String> selectedUser(Entry entry) {
    String dataset =
        entry.content() instanceof Content.Result result
            ? result.origin().datasets().getFirst().id()
            : entry.id();
    return selectedUsers.computeIfAbsent(dataset, _ -> new SimpleObjectProperty<>());
  }

  /** The id of the post whose tree the entry's page is to draw; null for the largest. */
  public ObjectProperty<@Nullable String> drawnPost(Entry entry) {
    return drawnPosts.computeIfAbsent(entry.id(), _ -> new SimpleObjectProperty<>());
  }

  /**
   * Wraps work that changes the project, so that the window has the new version before it hears the
   * result.
   */
  public <T> Function<Progress, T> changing(Function<Progress, T> work) {
    return progress -> {
      T result = work.apply(progress);
      reread();
      return result;
    };
  }

  /** The job that is running a comparison's trials; null while there is none. */
  public ObjectBinding<Job> jobOf(Content.StoredComparison comparison) {
    // By the name of the trials' folder, which copies share.
    return Bindings.valueAt(comparing, comparison.trials());
  }

  public void setJobOf(Content.StoredComparison comparison, Job job) {
    comparing.put(comparison.trials(), job);
    job.onEnd(() -> comparing.remove(comparison.trials()));
  }

  /** Takes a version that was read in the background. Two readers can finish out of order. */
  public void show(Manifest read) {
    if (read.revision() > manifest.get().revision()) {
      manifest.set(read);
    }
  }

  void close() {
    watcher.interrupt();
  }

  private void reread() {
    long before = shown;
    Manifest latest = Project.open(project.folder()).manifest();
    Platform.runLater(
        () -> {
          // Not overtaken, so even a lower revision is the latest: the folder was restored from a
          // copy.
          if (shown == before && !latest.equals(manifest.get())) {
            manifest.set(latest);
          } else {
            show(latest);
          }
        });
  }

  private void watch(Consumer<Message> warn) {
    Message warned = Message.NONE;
    while (!Thread.currentThread().isInterrupted()) {
      try {
        Thread.sleep(WATCH);
        reread();
      } catch (InterruptedException closed) {
        return;
      } catch (InputException e) {
        if (!e.message().equals(warned) && !Thread.currentThread().isInterrupted()) {
          warned = e.message();
          Platform.runLater(() -> warn.accept(e.message()));
        }
      }
    }
  }

  /** The names of the project's reference tables of a type. */
  public List<String> references(Reference.Type type) {
    return manifest().get().ofKind(Content.StoredReference.class).stream()
        .filter(entry -> entry.as(Content.StoredReference.class).type() == type)
        .map(Entry::name)
        .toList();
  }
}
