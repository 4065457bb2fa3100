package org.ripplescope.ui.lessons;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.synthetic.Generator;
import org.ripplescope.task.Message;
import org.ripplescope.ui.kit.Choices;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.FormDialog;
import org.ripplescope.ui.kit.FrameScheduler;
import org.ripplescope.ui.kit.OptionForm;
import org.ripplescope.workbench.Request;

/** Asks what to simulate, how large and how hard, and generates it in the background. */
public final class GeneratorDialog {
  private static final Option<Integer> SEED =
      Option.whole(
          "window.setup.seed", (int) Request.DEFAULT_SEED, Integer.MIN_VALUE, Integer.MAX_VALUE);

  private final List<Generator> generators = Studies.generators();
  private final ComboBox<Generator> kind =
      Choices.of(generators, generators.getFirst(), generator -> generator.title().format());
  private final CheckBox run = new CheckBox(say("generate.run"));
  private OptionForm form = formOf(kind.getValue());

  /** What the user has asked for. */
  public record Order(Generator generator, Map<String, String> settings, long seed, boolean run) {}

  private GeneratorDialog() {}

  /** Hands the order, once it is valid, to {@code submit}, which closes the dialog or refuses. */
  public static void show(Window owner, Message destination, BiConsumer<Order, FormDialog> submit) {
    new GeneratorDialog().open(owner, destination, submit);
  }

  private static OptionForm formOf(Generator generator) {
    return OptionForm.inTwoColumns(
        Stream.concat(generator.options().stream(), Stream.of(SEED)).toList(), _ -> List.of());
  }

  private void open(Window owner, Message destination, BiConsumer<Order, FormDialog> submit) {
    kind.setId("generator");
    run.setId("run-at-once");
    run.setSelected(true);
    Label summary = Controls.paragraph("", Styles.TEXT_MUTED, "generator-summary");
    summary
        .textProperty()
        .bind(kind.valueProperty().map(generator -> generator.summary().format()));
    StackPane slot = new StackPane(form);
    VBox content =
        Controls.styled(
            new VBox(
                Controls.field(
                    say("generate.kind"),
                    say("generate.kind.help"),
                    Choices.explained(kind, each -> each.summary().format())),
                summary,
                slot,
                Controls.explained(run, say("generate.run.help")),
                Controls.paragraph(destination.format(), Styles.TEXT_MUTED)),
            "form");
    FormDialog dialog =
        new FormDialog(
            owner,
            say("generate.title"),
            say("generate.confirm"),
            content,
            shown -> submit.accept(order(), shown));
    kind.valueProperty()
        .subscribe(
            (_, generator) -> {
              form = formOf(generator);
              slot.getChildren().setAll(form);
              FrameScheduler.later(dialog.getDialogPane().getScene().getWindow()::sizeToScene);
            });
    dialog.setOnShown(_ -> Platform.runLater(kind::requestFocus));
    dialog.showGradually();
  }

  private Order order() {
    Map<String, String> settings = form.settings();
    int seed = new Options(settings).get(SEED);
    settings.remove(SEED.name());
    return new Order(kind.getValue(), settings, seed, run.isSelected());
  }
}
