package org.ripplescope.ui.shell;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.ui.kit.Controls;

/** A report: its contents on the left, and one item at a time. */
final class ReportView extends VBox {
  private static final String SUMMARY = "at-a-glance";

  private final ObservableBooleanValue dark;
  private final ObjectProperty<@Nullable String> selectedUser;
  private final ExportDialogs exports;
  private final List<Panel> fixed;

  private final Button note = Controls.button("", Feather.INFO, () -> show(SUMMARY), "note");
  private final Contents contents = new Contents(this::show);
  private final StackPane stage = Controls.grow(new StackPane());
  private final Map<String, Node> built = new HashMap<>();
  private final Set<String> onDemand = new HashSet<>();
  private List<Panel> panels = List.of();
  private Report report = Report.EMPTY;
  private String shown = "";
  private @Nullable Consumer<String> onSubject;

  /** A view that also lists the {@code fixed} panels. */
  ReportView(
      ObservableBooleanValue dark,
      ObjectProperty<@Nullable String> selectedUser,
      ExportDialogs exports,
      List<Panel> fixed) {
    this.dark = dark;
    this.selectedUser = selectedUser;
    this.exports = exports;
    this.fixed = fixed;
    stage.setMinSize(0, 0);
    stage.setPrefSize(0, 0);
    note.setMinWidth(0);
    note.setMaxWidth(Double.MAX_VALUE);
    ScrollPane list = Controls.styled(Controls.scrolling(contents), "contents-pane");
    HBox main = Controls.grow(Controls.styled(new HBox(list, stage), "report"));
    main.setMinHeight(0);
    main.setPrefHeight(0);
    getChildren().addAll(Controls.shownWhen(note, note.textProperty().isNotEmpty()), main);
  }

  /** The name of the panel that shows. */
  String place() {
    return shown;
  }

  Report report() {
    return report;
  }

  /** Lets the user choose a post, about which {@code handler} then fetches items. */
  void setOnSubject(Consumer<String> handler) {
    onSubject = handler;
  }

  /** Shows a report, or a later state of the same one: the user's place, sort and filter stay. */
  void setReport(Report latest) {
    report = latest;
    List<Message> notes = report.notes();
    // With no answer or facts the page opens on a table, so the notes need a place above it.
    boolean leads = leads();
    note.setText(
        leads || notes.isEmpty()
            ? ""
            : Controls.say("window.report.first-note", notes.getFirst(), notes.size() - 1));
    List<Panel> all = new ArrayList<>(fixed);
    if ((leads || !notes.isEmpty())
        && fixed.stream().noneMatch(panel -> panel.group() == Panel.Group.LEAD)) {
      built.remove(SUMMARY);
      all.add(
          new Panel(
              SUMMARY,
              Message.of(leads ? "window.report.summary" : "window.report.notes"),
              Feather.EYE,
              leads ? Panel.Group.LEAD : Panel.Group.DETAILS,
              this::summary));
    }
    for (Item item : report.items()) {
      all.add(
          new Panel(
              item.name(),
              item.title(),
              ItemView.icon(item),
              item instanceof Table ? Panel.Group.TABLES : Panel.Group.FIGURES,
              () -> view(item)));
      if (built.get(item.name()) instanceof ItemView view) {
        view.setItem(item);
      }
    }
    panels = all;
    contents.list(panels);
    panels.stream()
        .filter(panel -> panel.name().equals(shown))
        .findFirst()
        .or(
            () ->
                panels.stream()
                    .filter(panel -> panel.group() != Panel.Group.EXPLORE)
                    .min(Comparator.comparing(Panel::group)))
        .ifPresent(panel -> show(panel.name()));
  }

  /** Shows items made on demand in place of their namesakes. They are not stored. */
  void showInstead(Report about) {
    Map<String, Item> items = new LinkedHashMap<>();
    Stream.concat(report.items().stream(), about.items().stream())
        .forEach(item -> items.put(item.name(), item));
    for (Item item : about.items()) {
      onDemand.add(item.name());
      if (built.get(item.name()) instanceof ItemView view) {
        view.setOnDemand();
      }
    }
    about.items().stream().findFirst().ifPresent(item -> shown = item.name());
    setReport(report.withItems(List.copyOf(items.values())));
  }

  void exportShown() {
    if (built.get(shown) instanceof ItemView view) {
      view.whenShown(exports::item);
    } else {
      exportAll();
    }
  }

  void exportAll() {
    exports.all(report);
  }

  void focusFilter() {
    if (built.get(shown) instanceof ItemView view) {
      view.focusFilter();
    }
  }

  void show(String name) {
    shown = name;
    for (Panel panel : panels) {
      if (panel.name().equals(name)) {
        Node content = built.computeIfAbsent(name, _ -> panel.view().get());
        if (!stage.getChildren().contains(content)) {
          stage.getChildren().setAll(content);
        }
      }
    }
    contents.select(name);
  }

  private Node view(Item item) {
    ItemView view = new ItemView(item, dark, selectedUser, exports::item);
    if (onDemand.contains(item.name())) {
      view.setOnDemand();
    }
    view.offerColumns(report);
    if (onSubject != null) {
      view.offerPosts(report, onSubject);
    }
    return view;
  }

  private boolean leads() {
    return !report.answer().isEmpty() || !report.facts().isEmpty();
  }

  /** The answer, the first figure, the facts and the notes. */
  private Node summary() {
    Stream<Node> figure =
        report.items().stream()
            .filter(Figure.class::isInstance)
            .limit(leads() ? 1 : 0)
            .map(item -> Controls.styled(view(item), "lead-figure"));
    return DetailPanels.summary(report, figure.toList());
  }
}
