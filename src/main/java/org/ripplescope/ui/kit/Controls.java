package org.ripplescope.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.SequencedMap;
import javafx.beans.value.ObservableValue;
import javafx.event.EventHandler;
import javafx.geometry.Pos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;

/** Makes the small controls of the window, so that they look and behave alike. */
public final class Controls {
  private static final double TOOLTIP_WIDTH = 360;
  private static final Duration TOOLTIP_DELAY = Duration.millis(400);

  private Controls() {}

  /** The text of a message key. */
  public static String say(String key, Object... args) {
    return Message.of(key, args).format();
  }

  /** Gives a node the id by which style sheets and tests know it. */
  public static <N extends Node> N named(String id, N node) {
    node.setId(id);
    return node;
  }

  public static <N extends Node> N styled(N node, String... classes) {
    node.getStyleClass().addAll(classes);
    return node;
  }

  /** Text on one line, cut short where it does not fit. */
  public static Label label(String text, String... classes) {
    return styled(new Label(text), classes);
  }

  /** Text that wraps and is never cut. */
  public static Label paragraph(String text, String... classes) {
    Label label = label(text, classes);
    label.setWrapText(true);
    label.setMinHeight(Region.USE_PREF_SIZE);
    return label;
  }

  public static FontIcon icon(Ikon icon, String... classes) {
    return styled(new FontIcon(icon), classes);
  }

  public static Button button(String text, Ikon icon, Runnable action, String... classes) {
    Button button = styled(new Button(text, icon(icon)), classes);
    button.setMnemonicParsing(false);
    button.setMinWidth(Region.USE_PREF_SIZE);
    button.setOnAction(_ -> action.run());
    return button;
  }

  /**
   * A button that shows only its icon; {@code name} is its tooltip and what a screen reader says.
   */
  public static Button iconButton(String name, Ikon icon, Runnable action) {
    Button button = button("", icon, action, Styles.BUTTON_ICON, Styles.FLAT, "quiet");
    button.setAccessibleText(name);
    return explained(button, name);
  }

  /** A menu item whose text may hold users' names, so an underscore is not a shortcut. */
  public static MenuItem menuItem(String text, Ikon icon, Runnable action) {
    MenuItem item = new MenuItem(text, icon(icon));
    item.setMnemonicParsing(false);
    item.setOnAction(_ -> action.run());
    return item;
  }

  /** The same with a shortcut, such as {@code Shortcut+N}, unless that is empty. */
  public static MenuItem menuItem(String text, Ikon icon, String shortcut, Runnable action) {
    MenuItem item = menuItem(text, icon, action);
    if (!shortcut.isEmpty()) {
      item.setAccelerator(KeyCombination.valueOf(shortcut));
    }
    return item;
  }

  /** A clickable row with an icon, a title and a line below it. */
  public static Button tile(Ikon icon, String title, Label detail, Runnable action) {
    VBox words = new VBox(2, label(title, Styles.TEXT_BOLD), styled(detail, Styles.TEXT_MUTED));
    words.setMinWidth(0);
    words.setAlignment(Pos.CENTER_LEFT);
    Button tile = styled(new Button("", row(badge(icon), grow(words))), "tile-button");
    tile.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
    tile.setAccessibleText(title);
    tile.setMaxWidth(Double.MAX_VALUE);
    tile.setMinWidth(0);
    tile.setOnAction(_ -> action.run());
    return tile;
  }

  /** An icon on a tinted square. */
  public static Node badge(Ikon icon) {
    return styled(new StackPane(icon(icon)), "badge");
  }

  /** Users' own text that leads somewhere. */
  public static Hyperlink link(String text, Runnable action, String style) {
    Hyperlink link = styled(new Hyperlink(text), "text-link", style);
    link.setMnemonicParsing(false);
    link.setMinWidth(0);
    link.setOnAction(_ -> action.run());
    return link;
  }

  public static Tooltip tooltip(String text) {
    Tooltip tooltip = new Tooltip(text);
    tooltip.setWrapText(true);
    tooltip.setMaxWidth(TOOLTIP_WIDTH);
    tooltip.setShowDelay(TOOLTIP_DELAY);
    tooltip.setShowDuration(Duration.INDEFINITE);
    return tooltip;
  }

  /** Gives a node its explanation, for hovering, for Shift+F1 and for screen readers. */
  public static <N extends Node> N explained(N node, String help) {
    if (!help.isEmpty()) {
      // Made when first needed: a tooltip is a window, and a form would build dozens.
      node.addEventHandler(
          MouseEvent.MOUSE_ENTERED,
          new EventHandler<>() {
            @Override
            public void handle(MouseEvent entered) {
              node.removeEventHandler(MouseEvent.MOUSE_ENTERED, this);
              Tooltip.install(node, tooltip(help));
            }
          });
      node.setAccessibleHelp(help);
    }
    return node;
  }

  /** Lets a node take the spare room of its box. */
  public static <R extends Region> R grow(R region) {
    HBox.setHgrow(region, Priority.ALWAYS);
    VBox.setVgrow(region, Priority.ALWAYS);
    region.setMaxWidth(Double.MAX_VALUE);
    return region;
  }

  public static Region spacer() {
    return grow(new Region());
  }

  public static HBox row(Node... children) {
    return styled(new HBox(children), "row");
  }

  /** Shows a node only while {@code condition} holds; hidden, it takes no room. */
  public static <N extends Node> N shownWhen(N node, ObservableValue<Boolean> condition) {
    node.visibleProperty().bind(condition);
    node.managedProperty().bind(node.visibleProperty());
    return node;
  }

  /** Scrolls up and down. It takes the focus while there is something to scroll to. */
  public static ScrollPane scrolling(Node content) {
    ScrollPane pane = new Scroller();
    pane.setContent(content);
    pane.setFitToWidth(true);
    pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    Runnable follow =
        () ->
            pane.setFocusTraversable(
                content.getLayoutBounds().getHeight() > pane.getViewportBounds().getHeight() + 1);
    content.layoutBoundsProperty().addListener(_ -> follow.run());
    pane.viewportBoundsProperty().addListener(_ -> follow.run());
    return pane;
  }

  /** A control under its label. */
  public static VBox field(String label, String help, Region control) {
    Label name = label(label, "field-label");
    name.setLabelFor(control);
    // A screen reader asks the control that has the focus, not the box around it.
    if (!help.isEmpty()) {
      control.setAccessibleHelp(help);
    }
    name.setWrapText(true);
    name.setMinHeight(Region.USE_PREF_SIZE);
    control.setMaxWidth(Double.MAX_VALUE);
    return explained(styled(new VBox(name, control), "field"), help);
  }

  /** Content under the heading with this key. */
  public static Node section(String key, Node content) {
    return styled(new VBox(label(say(key), "section-title"), content), "stack");
  }

  /** A headline figure on a card. */
  public static VBox fact(Report.Fact fact) {
    VBox box =
        new VBox(
            paragraph(fact.label().format(), "field-label"),
            paragraph(withWholeDates(fact.value().format()), "fact-value"));
    box.setAccessibleText(say("cli.pair", fact.label(), fact.value()));
    return readable(styled(box, "fact"), fact.help().format());
  }

  /** Non-breaking hyphens keep a line from ending inside a date. */
  private static String withWholeDates(String text) {
    return text.replaceAll("\\b(\\d{4})-(\\d\\d)-(\\d\\d)\\b", "$1\u2011$2\u2011$3");
  }

  /** A line of red text that takes no room while it is empty. */
  public static Label problem() {
    Label label = paragraph("", Styles.DANGER, "problem");
    return shownWhen(label, label.textProperty().isNotEmpty());
  }

  /** Labels beside their values. A label's key with {@code .help} explains it, if there is one. */
  public static GridPane pairs(SequencedMap<Message, String> values) {
    return addPairs(styled(new GridPane(), "pairs"), values);
  }

  /** Adds more rows to a grid of {@link #pairs}. */
  public static GridPane addPairs(GridPane grid, SequencedMap<Message, String> values) {
    values.forEach(
        (name, value) -> {
          Label label = label(name.format(), Styles.TEXT_MUTED);
          label.setMinWidth(Region.USE_PREF_SIZE);
          GridPane.setValignment(label, VPos.TOP);
          Optional<Message> help = name.variant("help");
          if (name.args().isEmpty() && help.isPresent()) {
            label.setAccessibleText(say("cli.pair", name, value));
            readable(label, help.get().format());
          }
          grid.addRow(grid.getRowCount(), label, paragraph(value));
        });
    return grid;
  }

  /** What an area shows in place of content: a large icon, a message and things to do. */
  public static VBox placeholder(Ikon icon, String message, Node... actions) {
    VBox box =
        styled(
            new VBox(icon(icon, "large"), paragraph(message, Styles.TEXT_MUTED)),
            "placeholder-box");
    box.getChildren().addAll(actions);
    return box;
  }

  /**
   * What an area shows while its content loads. It is still: a spinner takes a core where there is
   * no graphics card.
   */
  public static Node loading() {
    return placeholder(Feather.LOADER, say("window.loading"));
  }

  /** What an area shows when its content could not be made. */
  public static Node failure(Message cause) {
    return placeholder(Feather.ALERT_TRIANGLE, cause.format());
  }

  /** Explains something that takes no input, and lets the keyboard reach it to ask. */
  static <N extends Node> N readable(N node, String help) {
    node.setFocusTraversable(!help.isEmpty());
    return explained(node, help);
  }
}
