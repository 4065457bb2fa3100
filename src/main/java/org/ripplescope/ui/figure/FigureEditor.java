package org.ripplescope.ui.figure;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.ripplescope.project.Entry;
import org.ripplescope.render.Styling;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.report.Panels;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.ui.background.LatestTaskRunner;

/** One view's figure with its style: it checks changes off the FX thread, and has them stored. */
public final class FigureEditor {
  /**
   * A figure with the settings that suit it.
   *
   * @param dressed the same as it is drawn, a network with its chosen sizes and colours
   */
  record Styled(Figure figure, Figure dressed) {}

  private final ReadOnlyObjectWrapper<@Nullable Styled> current = new ReadOnlyObjectWrapper<>();
  final AnnotationPlacer placer = new AnnotationPlacer();
  private final LatestTaskRunner dressing = new LatestTaskRunner();
  private final LatestTaskRunner checking = new LatestTaskRunner();

  /** Each change builds on the one before it, so they wait their turn. The first is under way. */
  private final Deque<Runnable> queue = new ArrayDeque<>();

  private Styling styling = new Styling(List.of());
  private @Nullable Figure given;
  private @Nullable FigureHost host;
  private Subscription following = Subscription.EMPTY;
  private boolean primary;
  private boolean storesViewpoint;

  /** What is not stored: with no host the whole style, and otherwise perhaps the viewpoint. */
  private Map<String, String> local = Map.of();

  /** The settings that the newest drawing was asked for with. */
  private Map<String, String> asked = Map.of();

  /** Whether it is the one figure of its page, which an open style panel follows. */
  public boolean isPrimary() {
    return primary;
  }

  /** The figure in its style; empty until there is one. */
  public Optional<Figure> figure() {
    return Optional.ofNullable(current.get()).map(Styled::figure);
  }

  /** The figure as it is drawn, once there is one. */
  Figure dressed() {
    return Objects.requireNonNull(current.get()).dressed();
  }

  ObservableValue<@Nullable Styled> current() {
    return current.getReadOnlyProperty();
  }

  /**
   * @param stored whether the figure is the project's own, and not made on demand under its name
   */
  void setPrimary(boolean stored) {
    primary = true;
    storesViewpoint = stored;
  }

  void setFigure(Figure figure) {
    if (given == null || !figure.style().equals(given.style())) {
      local = figure.style();
    } else if (!(given.plot() instanceof Network before
        && figure.plot() instanceof Network after
        && NetworkView.samePlaces(before, after))) {
      local = StyleSettings.taking(local, StyleSettings.VIEWPOINT, figure.style());
    }
    given = figure;
    refresh();
  }

  void setTables(List<Table> tables) {
    styling = new Styling(tables);
    refresh();
  }

  /** Follows the host's stored styles; null lets go of it. */
  void setHost(@Nullable FigureHost newHost) {
    following.unsubscribe();
    if (newHost != null) {
      host = newHost;
      following =
          newHost
              .entry()
              .subscribe(
                  _ -> {
                    // A combined figure also follows the styles of its panels.
                    if (given != null
                        && (!wanted(given).equals(asked) || given.plot() instanceof Panels)) {
                      refresh();
                    }
                  });
    }
  }

  /** Changes settings, unless they do not suit the figure. */
  void change(Map<String, String> changes, Runnable accepted, Consumer<Message> refused) {
    restyle(
        (rules, figure, before) -> Styling.toStore(before, changes, rules.with(figure, changes)),
        accepted,
        refused);
  }

  /** Applies a saved style, as far as it suits. */
  public void apply(Map<String, String> saved) {
    restyle((rules, figure, _) -> rules.withSaved(saved, figure).style(), () -> {}, _ -> {});
  }

  /** Gives the style to store, from the figure in its style and from what is stored now. */
  private interface Restyling {
    Map<String, String> of(Styling rules, Figure figure, Map<String, String> before);
  }

  private void restyle(Restyling restyling, Runnable accepted, Consumer<Message> refused) {
    enqueue(
        () -> {
          Figure figure = Objects.requireNonNull(given);
          Supplier<Figure> styled = styler(figure);
          Styling rules = styling;
          Map<String, String> before = wanted(figure);
          checking.submit(
              _ -> restyling.of(rules, styled.get(), before),
              style -> {
                keep(figure, style, false);
                refresh();
                accepted.run();
                next();
              },
              cause -> {
                refused.accept(cause);
                next();
              });
        });
  }

  void reset() {
    afterChanges(
        () -> {
          keep(Objects.requireNonNull(given), Map.of(), false);
          refresh();
        });
  }

  /** Takes the viewpoint of a network that the user has moved. It is on the screen already. */
  void look(Map<String, String> viewpoint) {
    Styled shown = current.get();
    if (given != null && shown != null) {
      asked = StyleSettings.taking(wanted(given), StyleSettings.VIEWPOINT, viewpoint);
      keep(given, asked, true);
      Map<String, String> style =
          StyleSettings.taking(shown.figure().style(), StyleSettings.VIEWPOINT, viewpoint);
      current.set(new Styled(shown.figure().withStyle(style), shown.dressed().withStyle(style)));
      if (dressing.busy().get()) {
        refresh();
      }
    }
  }

  /**
   * Runs {@code action} once the changes so far show, such as a title that was typed a moment ago.
   */
  public void afterChanges(Runnable action) {
    enqueue(
        () -> {
          Subscription[] waiting = {Subscription.EMPTY};
          Runnable go =
              () -> {
                waiting[0].unsubscribe();
                next();
                action.run();
              };
          if (dressing.busy().get()) {
            waiting[0] = dressing.busy().subscribe((_, _) -> go.run());
          } else {
            go.run();
          }
        });
  }

  private void enqueue(Runnable step) {
    if (given != null) {
      queue.add(step);
      if (queue.size() == 1) {
        step.run();
      }
    }
  }

  private void next() {
    queue.remove();
    Optional.ofNullable(queue.peek()).ifPresent(Runnable::run);
  }

  private Map<String, String> wanted(Figure figure) {
    if (host == null) {
      return local;
    }
    Map<String, String> stored = host.entry().getValue().style(figure.name());
    return storesViewpoint ? stored : StyleSettings.taking(stored, StyleSettings.VIEWPOINT, local);
  }

  private void keep(Figure figure, Map<String, String> style, boolean looking) {
    local = style;
    if (host != null) {
      Map<String, String> stored = host.entry().getValue().style(figure.name());
      Map<String, String> next =
          storesViewpoint ? style : StyleSettings.taking(style, StyleSettings.VIEWPOINT, stored);
      if (!next.equals(stored)) {
        host.store(figure.name(), next, looking);
      }
    }
  }

  /** The work that gives the figure its style as that is now. */
  private Supplier<Figure> styler(Figure figure) {
    Map<String, String> style = wanted(figure);
    Styling rules = styling;
    Figure bare = figure.withStyle(Map.of());
    FigureHost page = host;
    if (page == null) {
      return () -> rules.withStored(bare, style);
    }
    Entry entry = page.entry().getValue().withStyles(Map.of(figure.name(), style));
    return () -> page.styled(entry, bare, rules);
  }

  private void refresh() {
    Figure figure = given;
    if (figure == null) {
      return;
    }
    Map<String, String> style = wanted(figure);
    asked = style;
    if (style.isEmpty() && !(figure.plot() instanceof Panels) && !dressing.busy().get()) {
      current.set(new Styled(figure.withStyle(style), figure.withStyle(style)));
      return;
    }
    Supplier<Figure> styled = styler(figure);
    Styling rules = styling;
    dressing.submit(
        _ -> {
          Figure suited = styled.get();
          return new Styled(suited, rules.dressed(suited));
        },
        done -> {
          if (style.equals(asked)) {
            current.set(done);
          }
        });
  }
}
