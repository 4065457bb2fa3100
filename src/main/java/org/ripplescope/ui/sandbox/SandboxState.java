package org.ripplescope.ui.sandbox;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import org.ripplescope.project.Entry;
import org.ripplescope.study.simulation.sandbox.SandboxExercise;
import org.ripplescope.study.simulation.sandbox.SandboxSetup;
import org.ripplescope.ui.background.LatestTaskRunner;

/**
 * The set-ups of the sandbox with their history, and the place in a run. Frames are computed off
 * the FX thread, for the newest request only. It outlives its pages, which follow it while they
 * show.
 */
public final class SandboxState {
  /** As a step: the last, whichever that comes to be. */
  static final int END = Integer.MAX_VALUE;

  private static final int MOST_UNDONE = 200;

  private final LatestTaskRunner changing = new LatestTaskRunner();
  private final LatestTaskRunner framing = new LatestTaskRunner();
  private final LatestTaskRunner refining = new LatestTaskRunner();
  private final Deque<Sides> past = new ArrayDeque<>();
  private final Deque<Sides> future = new ArrayDeque<>();
  private final ReadOnlyObjectWrapper<Sides> sides =
      new ReadOnlyObjectWrapper<>(Sides.of(List.of(SandboxSetup.BLANK)));
  private final ReadOnlyObjectWrapper<Optional<SandboxFrame>> frame =
      new ReadOnlyObjectWrapper<>(Optional.empty());
  private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.NODE);

  /** What made the last change, if more of the same are to join it in one step of Undo. */
  private @Nullable Object gesture;

  private @Nullable Entry source;
  private int step;
  private int run;

  public SandboxState() {
    refresh();
  }

  ReadOnlyObjectProperty<Sides> sides() {
    return sides.getReadOnlyProperty();
  }

  SandboxSetup current() {
    return sides.get().current();
  }

  Optional<SandboxExercise> exercise() {
    return Optional.ofNullable(sides.get().exercise());
  }

  /** Empty until the first has been computed. */
  ReadOnlyObjectProperty<Optional<SandboxFrame>> frame() {
    return frame.getReadOnlyProperty();
  }

  ObjectProperty<Tool> tool() {
    return tool;
  }

  /** The entry that real users last came from; from then on, exports heed pseudonyms. */
  Optional<Entry> source() {
    return Optional.ofNullable(source);
  }

  void setSource(Entry entry) {
    source = entry;
  }

  /** A change after which the run starts again. */
  void restart(Sides next) {
    step = 0;
    commit(next, null);
  }

  void restart(SandboxSetup setup) {
    restart(sides.get().with(setup));
  }

  /**
   * A change that leaves the run at its step. Those by the same {@code cause} are undone at once.
   */
  void adjust(SandboxSetup setup, @Nullable Object cause) {
    commit(sides.get().with(setup), cause);
  }

  /** The same for one that may take a while. It is dropped if another side has become active. */
  void adjustLater(UnaryOperator<SandboxSetup> change, @Nullable Object cause) {
    Sides from = sides.get();
    changing.submit(
        _ -> change.apply(from.current()),
        changed -> {
          if (sides.get().active() == from.active() && sides.get().exercise() == null) {
            adjust(changed, cause);
          }
        });
  }

  void open(SandboxExercise exercise) {
    restart(new Sides(List.of(exercise.setup()), 0, exercise));
    tool.set(Tool.of(exercise.aim()));
  }

  void activate(int side) {
    if (side != sides.get().active()) {
      gesture = null;
      sides.set(sides.get().activating(side));
    }
  }

  boolean canUndo() {
    return !past.isEmpty();
  }

  boolean canRedo() {
    return !future.isEmpty();
  }

  void undo() {
    travel(past, future);
  }

  void redo() {
    travel(future, past);
  }

  /** From the step that was last asked for, which may not show yet. */
  void stepBy(int steps) {
    int last = frame.get().map(SandboxFrame::lastStep).orElse(0);
    int next = Math.max(0, Math.min(step, last) + steps);
    goTo(next > 0 && next >= last && !framing.busy().get() ? END : next);
  }

  void goTo(int other) {
    step = other;
    refresh();
  }

  void nextRun() {
    run++;
    refresh();
  }

  private void commit(Sides next, @Nullable Object cause) {
    if (cause == null || !cause.equals(gesture)) {
      past.push(sides.get());
      if (past.size() > MOST_UNDONE) {
        past.removeLast();
      }
    }
    gesture = cause;
    future.clear();
    sides.set(next);
    refresh();
  }

  private void travel(Deque<Sides> from, Deque<Sides> to) {
    if (!from.isEmpty()) {
      gesture = null;
      to.push(sides.get());
      sides.set(from.pop());
      exercise().ifPresent(exercise -> tool.set(Tool.of(exercise.aim())));
      refresh();
    }
  }

  /** A frame always arrives, so the picture keeps moving while a slider does. */
  private void refresh() {
    List<SandboxSetup> setups = sides.get().all();
    SandboxFrame before = frame.get().orElse(null);
    int number = run;
    int at = step;
    refining.cancel();
    framing.submit(
        _ -> SandboxFrame.of(setups, number, at, before),
        rough -> {
          frame.set(Optional.of(rough));
          if (!rough.refined() && setups.equals(sides.get().all()) && at == step) {
            refining.submit(
                rough::refine,
                fine -> {
                  if (frame.get().equals(Optional.of(rough))) {
                    frame.set(Optional.of(fine));
                  }
                });
          }
        });
  }
}
