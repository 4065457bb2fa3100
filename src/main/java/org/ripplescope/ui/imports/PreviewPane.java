package org.ripplescope.ui.imports;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.data.Clock;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.Preview;
import org.ripplescope.ingest.schema.Question;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.ingest.schema.TableKind;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Names;
import org.ripplescope.ui.kit.Choices;
import org.ripplescope.ui.kit.Controls;

/** One table of an import: how it is read, what is still open, and its first rows. */
final class PreviewPane extends VBox {
  private static final List<Setting> RARE =
      List.of(
          Setting.HEADER,
          Setting.SEPARATOR,
          Setting.FIELDS,
          Setting.SHAPE,
          Setting.DATES,
          Setting.CLOCK,
          Setting.DECIMAL,
          Setting.BAD_ROWS);
  private static final List<Setting> ASKED =
      List.of(Setting.COLLECTED, Setting.POST, Setting.AUTHOR, Setting.IDS);

  private final Preview preview;
  private final ImportOptions options;
  private final Consumer<UnaryOperator<ImportOptions>> change;
  private final Label typo = Controls.problem();

  /**
   * @param options those in force for this table
   * @param change takes a change to the table's own options
   */
  PreviewPane(
      Preview preview,
      Optional<Question> question,
      ImportOptions options,
      Consumer<UnaryOperator<ImportOptions>> change) {
    this.preview = preview;
    this.options = options;
    this.change = change;
    Controls.styled(this, "import-preview");
    setMinWidth(0);
    ToggleButton more =
        Controls.styled(
            new ToggleButton(Controls.say("imports.more"), Controls.icon(Feather.SLIDERS)),
            Styles.FLAT,
            Styles.SMALL);
    more.setId("import-more");
    more.setSelected(RARE.stream().anyMatch(setting -> options.get(setting).isPresent()));
    VBox title =
        new VBox(
            1,
            Controls.label(preview.name(), Styles.TEXT_BOLD),
            Controls.label(preview.format().format(), Styles.TEXT_MUTED));
    title.setMinWidth(0);
    more.setMinWidth(Region.USE_PREF_SIZE);
    getChildren()
        .addAll(
            Controls.row(Controls.badge(Feather.FILE_TEXT), Controls.grow(title), more),
            usualFields(),
            rareFields(more.selectedProperty()),
            typo);
    question.ifPresent(open -> getChildren().add(question(open, "import-open")));
    preview
        .problem()
        .ifPresent(
            problem ->
                getChildren()
                    .add(
                        banner(
                            Feather.ALERT_TRIANGLE,
                            problem.format(),
                            "import-refused",
                            leaveOut())));
    if (question.isEmpty()) {
      preview.offer().ifPresent(offer -> getChildren().add(question(offer, "import-offer")));
    }
    if (!preview.columns().isEmpty()) {
      getChildren()
          .addAll(
              Controls.grow(new PreviewRows(preview, change)),
              Controls.label(footnote(), Styles.TEXT_MUTED, Styles.TEXT_SMALL));
    }
  }

  private Node usualFields() {
    FlowPane fields = Controls.styled(new FlowPane(), "import-fields");
    fields.getChildren().add(field(Setting.AS, Names.of(preview.kind())));
    preview
        .zone()
        .ifPresent(
            zone -> fields.getChildren().add(field(Setting.ZONE, Clock.in(zone).zoneName())));
    preview
        .direction()
        .ifPresent(
            direction -> fields.getChildren().add(field(Setting.DIRECTION, Names.of(direction))));
    preview
        .ratings()
        .ifPresent(ratings -> fields.getChildren().add(field(Setting.RATINGS, ratings.setting())));
    ASKED.forEach(
        setting ->
            options
                .get(setting)
                .ifPresent(value -> fields.getChildren().add(field(setting, value))));
    return fields;
  }

  private Node rareFields(ObservableValue<Boolean> wanted) {
    FlowPane fields = Controls.styled(new FlowPane(), "import-fields");
    wanted.subscribe(
        shown -> {
          if (shown && fields.getChildren().isEmpty()) {
            RARE.forEach(
                setting ->
                    fields.getChildren().add(field(setting, options.get(setting).orElse(""))));
          }
        });
    return Controls.shownWhen(fields, wanted);
  }

  private Node field(Setting setting, String value) {
    Region control;
    if (setting.choices().isEmpty()) {
      control = typed(setting, value);
    } else {
      List<String> choices = new ArrayList<>(setting.choices());
      if (RARE.contains(setting)) {
        choices.addFirst("");
      }
      control =
          Choices.onChosen(
              Choices.of(choices, value, each -> label(setting, each)), each -> set(setting, each));
    }
    control.setId("import-" + Names.of(setting));
    return Controls.field(setting.label().format(), setting.help().format(), control);
  }

  private TextField typed(Setting setting, String value) {
    TextField text = new TextField(value);
    text.setPromptText(RARE.contains(setting) ? Controls.say("imports.automatic") : "");
    Runnable commit =
        () -> {
          if (!text.getText().strip().equals(value) && getScene() != null) {
            set(setting, text.getText().strip());
          }
        };
    text.setOnAction(
        event -> {
          event.consume();
          commit.run();
        });
    text.focusedProperty()
        .subscribe(
            (_, focused) -> {
              if (!focused) {
                commit.run();
              }
            });
    return text;
  }

  private void set(Setting setting, String value) {
    try {
      change.accept(own -> own.with(setting, value));
    } catch (InputException e) {
      typo.setText(Controls.say("imports.typo", value, setting.help()));
    }
  }

  private Node question(Question question, String style) {
    List<Node> answers = new ArrayList<>();
    for (String choice : question.choices()) {
      Button answer =
          Controls.button(
              label(question.setting(), choice),
              Feather.CHECK,
              () -> set(question.setting(), choice),
              Styles.SMALL);
      answer.setId("answer-" + choice);
      answers.add(answer);
    }
    if (answers.isEmpty()) {
      TextField text = typed(question.setting(), "");
      text.setId("answer");
      text.setAccessibleText(question.text().format());
      text.setPromptText(question.setting().help().format());
      answers.add(Controls.grow(text));
    }
    return banner(
        Feather.HELP_CIRCLE, question.text().format(), style, answers.toArray(new Node[0]));
  }

  private Button leaveOut() {
    return Controls.button(
        Controls.say("imports.leave-out"),
        Feather.MINUS_CIRCLE,
        () -> change.accept(own -> own.as(TableKind.SKIP)),
        Styles.SMALL);
  }

  private static Node banner(Ikon icon, String text, String style, Node... actions) {
    VBox words = new VBox(8, Controls.paragraph(text), Controls.row(actions));
    return Controls.styled(
        new HBox(Controls.icon(icon), Controls.grow(words)), "import-banner", style);
  }

  private String footnote() {
    return preview.skipped().isEmpty()
        ? Controls.say("imports.first-rows")
        : Controls.say(
            "imports.some-skipped",
            Integer.toString(preview.skipped().getFirst().line()),
            preview.skipped().getFirst().detail());
  }

  private static String label(Setting setting, String value) {
    if (value.isEmpty()) {
      return Controls.say("imports.automatic");
    }
    if (setting == Setting.AS) {
      return Names.find(TableKind.class, value).orElseThrow().label().format();
    }
    return value.matches("\\d+")
        ? Controls.say("imports.choice.header")
        : Controls.say("imports.choice." + value);
  }
}
