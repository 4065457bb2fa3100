package org.ripplescope.ui.report;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.report.Item;
import org.ripplescope.report.Outline;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.ui.explore.ViewContext;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;

/** A report, one item at a time. Its list of {@link #contents} is for the window to place. */
public final class ReportView extends VBox {
  private static final String SUMMARY = "at-a-glance";

  private final ViewContext views;
  private final Choices choices;
  private final Consumer<Report> exportAll;
  private final List<ReportPanel> fixed;

  private final Button note = Controls.button("", Feather.INFO, () -> show(SUMMARY), "note");
  private final ContentsList contents = new ContentsList(this::show);
  private final Node contentsPane = Controls.styled(Controls.scrolling(contents), "contents-pane");
  private final StackPane stage = Controls.grow(new StackPane());
  private final Map<String, Node> built = new HashMap<>();
  private final Set<String> onDemand = new HashSet<>();
  private List<ReportPanel> panels = List.of();
  private Report report = Report.EMPTY;
  private List<String> highlights = List.of();
  private Outline outline = Outline.of(report, highlights);
  private @Nullable Consumer<String> onSubject;

  /**
   * How the user is looking at a report.
   *
   * @param place the name of the panel that shows
   * @param sentiment whose version shows of each item that has several
   */
  public record Choices(
      StringProperty place, StringProperty sentiment, ObservableValue<Boolean> presenting) {}

  /** A view that also lists the {@code fixed} panels. */
  public ReportView(
      ViewContext views, Choices choices, Consumer<Report> exportAll, List<ReportPanel> fixed) {
    this.views = views;
    this.choices = choices;
    this.exportAll = exportAll;
    this.fixed = fixed;
    stage.setMinSize(0, 0);
    stage.setPrefSize(0, 0);
    note.setMinWidth(0);
    note.setMaxWidth(Double.MAX_VALUE);
    getStyleClass().add("report");
    getChildren().addAll(Controls.shownWhen(note, note.textProperty().isNotEmpty()), stage);
    Views.follow(this, choices.sentiment(), this::refreshItems);
  }

  public Node contents() {
    return contentsPane;
  }

  /** Shows the panel so many below this one in the contents. */
  public void step(int panels) {
    contents.step(panels);
  }

  public Report report() {
    return report;
  }

  /** Lets the user choose a post, about which {@code handler} then fetches items. */
  public void setOnSubject(Consumer<String> handler) {
    onSubject = handler;
  }

  /** Shows a report, or a later state of the same one: the user's place, sort and filter stay. */
  public void setReport(Report latest, List<String> leading) {
    report = latest;
    highlights = leading;
    outline = Outline.of(report, highlights);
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
    for (Outline.Line line : outline.lines()) {
      Item item = line.first();
      ReportPanel.Group further =
          item instanceof Table ? ReportPanel.Group.TABLES : ReportPanel.Group.FIGURES;
      all.add(
          new ReportPanel(
              item.name(),
              Message.text(line.title()),
              ItemView.icon(item),
              outline.leading().contains(line) ? ReportPanel.Group.MAIN : further,
              () -> view(line)));
    }
    panels = all;
    refreshItems();
    contents.list(panels);
    panels.stream()
        .filter(panel -> panel.name().equals(choices.place().get()))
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
    about.items().stream().findFirst().ifPresent(item -> choices.place().set(item.name()));
    setReport(report.withItems(List.copyOf(items.values())), highlights);
  }

  public void exportShown() {
    shownItem().ifPresentOrElse(view -> view.whenShown(views.export()), this::exportAll);
  }

  public void exportAll() {
    exportAll.accept(report);
  }

  public void focusFilter() {
    shownItem().ifPresent(ItemView::focusFilter);
  }

  /** Shows a panel, or an item by its own name. */
  public void show(String wanted) {
    String name = outline.lineOf(wanted).map(line -> line.first().name()).orElse(wanted);
    if (!name.equals(wanted)) {
      report.item(wanted).map(Outline::sentiment).ifPresent(choices.sentiment()::set);
    }
    choices.place().set(name);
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

  private Optional<ItemView> shownItem() {
    return Optional.ofNullable(stage.lookup(".item"))
        .filter(ItemView.class::isInstance)
        .map(ItemView.class::cast);
  }

  private void refreshItems() {
    for (Outline.Line line : outline.lines()) {
      if (built.get(line.first().name()) instanceof ItemView view) {
        view.setItem(line.under(choices.sentiment().get()));
      }
    }
    if (built.get(SUMMARY) instanceof GlancePage glance) {
      outline.main().ifPresent(line -> glance.setItem(line.under(choices.sentiment().get())));
    }
  }

  private ItemView view(Outline.Line line) {
    Item item = line.under(choices.sentiment().get());
    ItemView view = new ItemView(item, views, choices.presenting());
    if (line.versions().size() > 1) {
      view.addControl(new SentimentSwitch(line, choices.sentiment()));
    }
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

  private Node summary() {
    return outline
        .main()
        .filter(_ -> leads())
        .<Node>map(main -> new GlancePage(report, view(main), choices.presenting()))
        .orElseGet(() -> SummaryPanel.of(report, List.of()));
  }
}
