package org.ripplescope.ui.sandbox;

import static org.ripplescope.ui.kit.Controls.say;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;
import org.ripplescope.export.Exports;
import org.ripplescope.export.GifFormat;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.project.Entry;
import org.ripplescope.report.Figure;
import org.ripplescope.study.simulation.Picks;
import org.ripplescope.study.simulation.sandbox.ExerciseReader;
import org.ripplescope.study.simulation.sandbox.ExerciseWriter;
import org.ripplescope.study.simulation.sandbox.SandboxExercise;
import org.ripplescope.study.simulation.sandbox.SandboxSetup;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.controller.ProjectContext;
import org.ripplescope.ui.controller.SandboxController;
import org.ripplescope.ui.export.ExportDialogs;
import org.ripplescope.ui.kit.Choices;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.FormDialog;
import org.ripplescope.ui.kit.PathField;

/** Whatever leaves the sandbox or comes into it: datasets, exercises, figures and animations. */
final class SandboxFiles {
  private static final int MOST_FRAMES = 150;
  private static final int MOST_PANELS = 6;
  private static final int USUAL_PANELS = 4;
  private static final Option<String> NAME = Option.text("sandbox.dataset.name", "");
  private static final Option<String> STEPS = Option.text("sandbox.panels.steps", "");
  private static final Option<Integer> BUDGET =
      Option.whole("sandbox.save.budget", 2, 1, SandboxExercise.MOST_PICKS);

  private final SandboxState state;
  private final ProjectContext context;
  private final SandboxController controller;
  private final SandboxDialogs dialogs;

  SandboxFiles(SandboxState state, SandboxController controller, SandboxDialogs dialogs) {
    this.state = state;
    this.controller = controller;
    this.dialogs = dialogs;
    context = controller.context();
  }

  List<Entry> sources() {
    return controller.sources();
  }

  void take(Entry source) {
    controller.take(
        source,
        state.current(),
        setup -> {
          state.setSource(source);
          state.restart(setup);
          state.tool().set(Tool.SEED);
        });
  }

  void saveDataset() {
    dialogs.ask(
        "sandbox.dataset",
        List.of(NAME),
        Map.of(NAME.name(), context.manifest().freeName("network")),
        (options, dialog) ->
            controller.save(
                options.get(NAME),
                state.current().network(),
                saved -> {
                  dialog.close();
                  context.session().succeed("sandbox.dataset.done", saved.name());
                },
                dialog::refuse));
  }

  void openExercise(Path file) {
    context.jobs().load(() -> ExerciseReader.read(file), state::open);
  }

  void chooseExercise() {
    PathField path =
        new PathField(folder(), current -> chooser(current).showOpenDialog(context.window()));
    FormDialog.of(
            context.window(),
            "sandbox.open",
            Controls.field(say("sandbox.open.file"), say("sandbox.open.file.help"), path),
            dialog -> {
              Path file = path.path();
              dialog.run(
                  context.jobs(),
                  Message.of("sandbox.open.title"),
                  _ -> ExerciseReader.read(file),
                  state::open);
            })
        .show();
  }

  /** It proposes the goal that the author has just been trying. */
  void saveExercise() {
    SandboxSetup setup = state.current();
    Picks picks = setup.picks();
    SandboxExercise.Aim likely =
        !picks.cut().isEmpty()
            ? SandboxExercise.Aim.CUT
            : picks.removed().isEmpty() ? SandboxExercise.Aim.SEED : SandboxExercise.Aim.REMOVE;
    TextField question = Controls.named("exercise-question", new TextField());
    ComboBox<SandboxExercise.Aim> aim =
        Choices.of(List.of(SandboxExercise.Aim.values()), likely, each -> each.label().format());
    TextField budget =
        Controls.named(
            "exercise-budget", new TextField(Integer.toString(Math.max(1, likely.count(picks)))));
    write(
        "sandbox.save",
        "exercise",
        ExerciseWriter.EXTENSION,
        file ->
            controller.write(
                new SandboxExercise(
                    Message.text(question.getText().strip()),
                    aim.getValue(),
                    BUDGET.parse(budget.getText()),
                    setup),
                file),
        Controls.field(say("sandbox.save.question"), say("sandbox.save.question.help"), question),
        Controls.row(
            Controls.grow(
                Controls.field(say("sandbox.save.aim"), say("sandbox.save.aim.help"), aim)),
            Controls.field(BUDGET.label().format(), BUDGET.help().format(), budget)));
  }

  void exportMoment() {
    state
        .frame()
        .get()
        .ifPresent(
            frame -> context.jobs().load(() -> frame.figure(List.of(frame.step())), this::export));
  }

  void exportCurve() {
    state.frame().get().map(SandboxFrame::curve).ifPresent(this::export);
  }

  void exportPanels() {
    SandboxFrame frame = state.frame().get().orElseThrow();
    String usual =
        spaced(frame.lastStep(), USUAL_PANELS).stream()
            .map(Object::toString)
            .collect(Collectors.joining(", "));
    dialogs.ask(
        "sandbox.panels",
        List.of(STEPS),
        Map.of(STEPS.name(), usual),
        (options, dialog) -> {
          List<Integer> steps = steps(options.get(STEPS), frame.lastStep());
          dialog.run(
              context.jobs(), Message.of("export.job"), _ -> frame.figure(steps), this::export);
        });
  }

  void exportAnimation() {
    SandboxFrame frame = state.frame().get().orElseThrow();
    List<Integer> steps = spaced(frame.lastStep(), MOST_FRAMES);
    write(
        "sandbox.gif",
        "spread",
        GifFormat.EXTENSION,
        file -> controller.animate(steps.size(), i -> frame.figure(List.of(steps.get(i))), file));
  }

  private void export(Figure figure) {
    new ExportDialogs(controller.exports()).item(figure);
  }

  /** All the steps, or else so many at even distances. */
  private static List<Integer> spaced(int last, int most) {
    return IntStream.range(0, most)
        .map(i -> Math.round((float) i * last / (most - 1)))
        .distinct()
        .boxed()
        .toList();
  }

  private static List<Integer> steps(String typed, int last) {
    Supplier<InputException> wrong =
        () -> InputException.of("sandbox.error.steps", MOST_PANELS, last);
    List<Integer> steps =
        Stream.of(typed.split("[\\s,;，；、]+"))
            .map(word -> new Domain.Whole(0, last).parse(word).orElseThrow(wrong))
            .toList();
    if (steps.isEmpty() || steps.size() > MOST_PANELS) {
      throw wrong.get();
    }
    return steps;
  }

  /** Asks where, below some other fields, proposing a name that no file has yet. */
  private void write(
      String key,
      String name,
      String extension,
      Function<Path, Function<Progress, Path>> work,
      Node... fields) {
    Path proposed =
        IntStream.iterate(1, n -> n + 1)
            .mapToObj(n -> folder().resolve(name + (n == 1 ? "" : "-" + n) + "." + extension))
            .filter(file -> !Files.exists(file))
            .findFirst()
            .orElseThrow();
    PathField path =
        new PathField(proposed, current -> chooser(current).showSaveDialog(context.window()));
    UnaryOperator<Path> ended =
        typed ->
            Exports.extension(typed).equals(extension) ? typed : Path.of(typed + "." + extension);
    CheckBox pseudonyms = new CheckBox(say("export.pseudonyms"));
    pseudonyms.selectedProperty().bindBidirectional(context.session().pseudonyms());
    VBox form = Controls.styled(new VBox(fields), "form", "sandbox-form");
    form.getChildren()
        .addAll(
            Controls.field(say("export.to"), "", path),
            Controls.explained(pseudonyms, say("export.pseudonyms.help")));
    FormDialog dialog =
        new FormDialog(
            context.window(),
            say(key + ".title"),
            "",
            form,
            open ->
                open.run(
                    context.jobs(),
                    Message.of("export.job"),
                    work.apply(ended.apply(path.path())),
                    written -> {
                      context.session().exportedTo(written.resolveSibling(""));
                      context.session().succeed("export.done", written);
                    }));
    path.text()
        .subscribe(
            _ ->
                dialog
                    .confirmText()
                    .set(
                        say(
                            path.typed().map(ended).filter(Files::exists).isPresent()
                                ? "export.replace"
                                : "sandbox.save.confirm")));
    dialog.show();
  }

  private Path folder() {
    return context.session().exportFolder().orElse(context.session().projectsFolder());
  }

  private static FileChooser chooser(Optional<Path> current) {
    FileChooser chooser = new FileChooser();
    current
        .map(path -> Files.isDirectory(path) ? path : path.getParent())
        .filter(Files::isDirectory)
        .ifPresent(folder -> chooser.setInitialDirectory(folder.toFile()));
    current
        .filter(path -> !Files.isDirectory(path))
        .map(Path::getFileName)
        .ifPresent(name -> chooser.setInitialFileName(name.toString()));
    return chooser;
  }
}
