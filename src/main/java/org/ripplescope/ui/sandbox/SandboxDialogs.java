package org.ripplescope.ui.sandbox;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.VBox;
import org.ripplescope.lesson.ToySlider;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.study.simulation.Advisor;
import org.ripplescope.study.simulation.SandboxNetwork;
import org.ripplescope.study.simulation.SpreadCharts;
import org.ripplescope.study.simulation.sandbox.SandboxCharts;
import org.ripplescope.study.simulation.sandbox.SandboxSetup;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.ui.controller.ProjectContext;
import org.ripplescope.ui.figure.FigureView;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.FormDialog;
import org.ripplescope.ui.kit.OptionForm;

/** The sandbox's questions about users and suggestions, and the charts that answer some. */
final class SandboxDialogs {
  private static final int COMPARED_RUNS = 1024;
  private static final Option<String> NAME = Option.text("sandbox.user.name", "");
  private static final Option<Optional<Double>> THRESHOLD =
      Option.auto("sandbox.user.threshold", new Domain.Real(0, 1));
  private static final Option<Integer> COUNT = Option.whole("sandbox.suggest.count", 2, 1, 1000);

  private final SandboxState state;
  private final ProjectContext context;
  private final Consumer<Figure> export;

  SandboxDialogs(SandboxState state, ProjectContext context, Consumer<Figure> export) {
    this.state = state;
    this.context = context;
    this.export = export;
  }

  /** A user's name and own threshold. */
  void describe(int user) {
    SandboxSetup setup = state.current();
    SandboxNetwork network = setup.network();
    Map<String, String> now = new HashMap<>(Map.of(NAME.name(), network.users().label(user)));
    if (network.thresholds().has(user)) {
      now.put(THRESHOLD.name(), Column.Numbers.exact(network.thresholds().get(user)));
    }
    ask(
        "sandbox.user",
        List.of(NAME, THRESHOLD),
        now,
        (options, dialog) -> {
          String name =
              options.get(NAME).equals(network.users().id().get(user)) ? "" : options.get(NAME);
          state.adjust(
              setup.redrawn(
                  network.describing(user, name, options.get(THRESHOLD).orElse(Double.NaN))),
              null);
          dialog.close();
        });
  }

  void suggestSeeds() {
    SandboxSetup setup = state.current();
    ask(
        "sandbox.suggest.seeds",
        List.of(COUNT),
        Map.of(),
        (options, dialog) -> {
          if (setup.picks().removed().size() == setup.network().size()) {
            throw InputException.of("sandbox.error.empty");
          }
          dialog.run(
              context.jobs(),
              Message.of("simulation.stage.seeds"),
              progress -> setup.advisor().seeds(options.get(COUNT), progress),
              found -> state.restart(setup.with(setup.picks().seeding(found.chosen()))));
        });
  }

  void suggestRemovals() {
    SandboxSetup setup = state.current();
    record Suggestion(int[] users, Figure comparison) {}
    ask(
        "sandbox.suggest.removals",
        List.of(COUNT),
        Map.of(),
        (options, dialog) -> {
          requireSeeds(setup);
          int k = options.get(COUNT);
          dialog.run(
              context.jobs(),
              Message.of("simulation.stage.removals"),
              progress -> {
                Advisor advisor = setup.advisor();
                int[] users = advisor.removals(k, progress).chosen();
                return new Suggestion(
                    users,
                    SpreadCharts.containment(
                        advisor.compare(users, k, COMPARED_RUNS, progress), k));
              },
              suggestion -> {
                state.restart(setup.with(setup.picks().removing(suggestion.users)));
                show(suggestion.comparison);
              });
        });
  }

  void sweep(ToySlider slider) {
    List<SandboxSetup> sides = state.sides().get().all();
    SandboxSetup active = state.current();
    context
        .jobs()
        .start(
            Message.of("sandbox.sweep", slider.label()),
            progress -> {
              requireSeeds(active);
              return SandboxCharts.sweep(sides, slider, progress);
            },
            this::show);
  }

  private static void requireSeeds(SandboxSetup setup) {
    if (setup.picks().seeds().isEmpty()) {
      throw InputException.of("sandbox.error.unseeded");
    }
  }

  private void show(Figure figure) {
    FigureView view = new FigureView(context.session().dark(), new SimpleObjectProperty<>());
    view.setFigure(figure);
    VBox content =
        new VBox(
            Controls.grow(Controls.styled(view, "sandbox-result")),
            Controls.paragraph(figure.caption().format(), Styles.TEXT_MUTED));
    FormDialog dialog =
        new FormDialog(
            context.window(),
            figure.title().format(),
            say("sandbox.export.chart"),
            Controls.styled(content, "sandbox-chart"),
            open -> {
              open.close();
              export.accept(figure);
            });
    dialog.show();
  }

  /** A form of options, titled by {@code KEY.title}. {@code submit} gets only valid values. */
  void ask(
      String key,
      List<Option<?>> options,
      Map<String, String> initial,
      BiConsumer<Options, FormDialog> submit) {
    OptionForm form = new OptionForm(options, initial, _ -> List.of());
    FormDialog.of(
            context.window(),
            key,
            form,
            dialog -> submit.accept(Options.resolve(options, form.settings()), dialog))
        .show();
  }
}
