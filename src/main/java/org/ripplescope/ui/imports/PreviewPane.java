package org.ripplescope.ui.imports;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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
import org.ripplescope.ingest.schema.Proposal;
import org.ripplescope.ingest.schema.Question;
import org.ripplescope.ingest.schema.Role;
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
          Setting.BAD_ROWS,
          Setting.RELATION,
          Setting.FILE_COLUMN,
          Setting.FOLDER_COLUMN);

  /** These tell files apart, so they are set for all at once. */
  private static final Set<Setting> OF_ALL = EnumSet.of(Setting.FILE_COLUMN, Setting.FOLDER_COLUMN);

  private static final List<Setting> ASKED =
      List.of(
          Setting.COLLECTED,
          Setting.POST,
          Setting.AUTHOR,
          Setting.IDS,
          Setting.NOBODY,
          Setting.DOUBTS);

  private final Preview preview;
  private final ImportOptions options;
  private final Consumer<UnaryOperator<ImportOptions>> change;
  private final Consumer<UnaryOperator<ImportOptions>> changeAll;
  private final Label typo = Controls.problem();

  /**
   * @param all the options of the whole import
   * @param alike the tables to which this one's options can be passed on
   */
  PreviewPane(
      Preview preview,
      Optional<Question> question,
      ImportOptions all,
      List<String> alike,
      Consumer<UnaryOperator<ImportOptions>> changeAll) {
    this.preview = preview;
    this.changeAll = changeAll;
    options = all.forTable(preview.name());
    change = own -> changeAll.accept(each -> each.withTable(preview.name(), own));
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
    if (question.isEmpty() && !alike.isEmpty()) {
      getChildren().add(passOn(all.own(preview.name()).shareable(), alike));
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
    text.setPromptText(
        RARE.contains(setting) && !OF_ALL.contains(setting)
            ? Controls.say("imports.automatic")
            : "");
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
      (OF_ALL.contains(setting) ? changeAll : change).accept(own -> own.with(setting, value));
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
      answer.setMnemonicParsing(false);
      answer.setId("answer-" + choice);
      answers.add(answer);
    }
    for (Proposal proposal : question.proposals()) {
      Button answer =
          Controls.button(
              proposal.label().format(),
              Feather.CHECK,
              () -> change.accept(own -> own.with(proposal)),
              Styles.SMALL);
      answer.setMnemonicParsing(false);
      answers.add(Controls.named("answer-" + (answers.size() + 1), answer));
    }
    if (answers.isEmpty()) {
      TextField text = typed(question.setting(), "");
      text.setId("answer");
      text.setAccessibleText(question.text().format());
      text.setPromptText(question.setting().help().format());
      answers.add(Controls.grow(text));
    }
    if (question.setting() == Setting.POST) {
      Button named =
          Controls.button(
              Controls.say("imports.post-from-file"),
              Feather.FILE_TEXT,
              () -> set(Setting.FILE_COLUMN, Role.POST.header()),
              Styles.SMALL);
      answers.add(Controls.named("answer-file", named));
    }
    Node[] actions = answers.toArray(new Node[0]);
    return banner(
        Feather.HELP_CIRCLE,
        question.text().format(),
        style,
        actions[0] instanceof TextField ? Controls.row(actions) : new FlowPane(8, 6, actions));
  }

  private Node passOn(ImportOptions told, List<String> tables) {
    Proposal same = new Proposal(told.settings(), told.columns());
    UnaryOperator<ImportOptions> passed =
        all -> {
          ImportOptions changed = all;
          for (String table : tables) {
            changed = changed.withTable(table, own -> own.with(same));
          }
          return changed;
        };
    Button button =
        Controls.button(
            Controls.say("imports.alike.confirm"),
            Feather.COPY,
            () -> changeAll.accept(passed),
            Styles.SMALL);
    return banner(
        Feather.INFO,
        Controls.say("imports.alike", tables.size()),
        "import-offer",
        Controls.named("import-alike", button));
  }

  private Button leaveOut() {
    return Controls.button(
        Controls.say("imports.leave-out"),
        Feather.MINUS_CIRCLE,
        () -> change.accept(own -> own.as(TableKind.SKIP)),
        Styles.SMALL);
  }

  private static Node banner(Ikon icon, String text, String style, Node actions) {
    VBox words = new VBox(8, Controls.paragraph(text), actions);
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
    if (setting == Setting.RELATION && !value.equals("all")) {
      return value;
    }
    if (setting == Setting.AS) {
      return Names.find(TableKind.class, value).orElseThrow().label().format();
    }
    return value.matches("\\d+")
        ? Controls.say("imports.choice.header")
        : Controls.say("imports.choice." + value);
  }
}
