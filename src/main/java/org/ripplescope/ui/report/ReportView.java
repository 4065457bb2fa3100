package org.ripplescope.ui.report;

import static org.ripplescope.ui.kit.Controls.say;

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
import org.ripplescope.ui.explore.ViewContext;
import org.ripplescope.ui.kit.Controls;

/** A report: its contents on the left, and one item at a time. */
public final class ReportView extends VBox {
  private static final String SUMMARY = "at-a-glance";

  private final ViewContext views;
  private final Consumer<Report> exportAll;
  private final List<ReportPanel> fixed;

  private final Button note = Controls.button("", Feather.INFO, () -> show(SUMMARY), "note");
  private final ContentsList contents = new ContentsList(this::show);
  private final StackPane stage = Controls.grow(new StackPane());
  private final Map<String, Node> built = new HashMap<>();
  private final Set<String> onDemand = new HashSet<>();
  private List<ReportPanel> panels = List.of();
  private Report report = Report.EMPTY;
  private String shown = "";
  private @Nullable Consumer<String> onSubject;

  /** A view that also lists the {@code fixed} panels. */
  public ReportView(ViewContext views, Consumer<Report> exportAll, List<ReportPanel> fixed) {
    this.views = views;
    this.exportAll = exportAll;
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
  public String place() {
    return shown;
  }

  public Report report() {
    return report;
  }

  /** Lets the user choose a post, about which {@code handler} then fetches items. */
  public void setOnSubject(Consumer<String> handler) {
    onSubject = handler;
  }

  /** Shows a report, or a later state of the same one: the user's place, sort and filter stay. */
  public void setReport(Report latest) {
    report = latest;
    List<Message> notes = report.notes();
    // With no answer or facts the page opens on a table, so the notes need a place above it.
    boolean leads = leads();
    note.setText(
        leads || notes.isEmpty()
            ? ""
            : say("window.report.first-note", notes.getFirst(), notes.size() - 1));
    List<ReportPanel> all = new ArrayList<>(fixed);
    if ((leads || !notes.isEmpty())
        && fixed.stream().noneMatch(panel -> panel.group() == ReportPanel.Group.LEAD)) {
      built.remove(SUMMARY);
      all.add(
          new ReportPanel(
              SUMMARY,
              Message.of(leads ? "window.report.summary" : "window.report.notes"),
              Feather.EYE,
              leads ? ReportPanel.Group.LEAD : ReportPanel.Group.DETAILS,
              this::summary));
    }
    for (Item item : report.items()) {
      all.add(
          new ReportPanel(
              item.name(),
              item.title(),
              ItemView.icon(item),
              item instanceof Table ? ReportPanel.Group.TABLES : ReportPanel.Group.FIGURES,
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
                    .filter(panel -> panel.group() != ReportPanel.Group.EXPLORE)
                    .min(Comparator.comparing(ReportPanel::group)))
        .ifPresent(panel -> show(panel.name()));
  }

  /** Shows items made on demand in place of their namesakes. They are not stored. */
  public void showInstead(Report about) {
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

  public void exportShown() {
    if (built.get(shown) instanceof ItemView view) {
      view.whenShown(views.export());
    } else {
      exportAll();
    }
  }

  public void exportAll() {
    exportAll.accept(report);
  }

  public void focusFilter() {
    if (built.get(shown) instanceof ItemView view) {
      view.focusFilter();
    }
  }

  public void show(String name) {
    shown = name;
    for (ReportPanel panel : panels) {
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
    ItemView view = new ItemView(item, views);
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
    return SummaryPanel.of(report, figure.toList());
  }
}
