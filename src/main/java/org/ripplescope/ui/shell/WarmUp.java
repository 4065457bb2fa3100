package org.ripplescope.ui.shell;

import atlantafx.base.theme.Styles;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.CheckBox;
import javafx.scene.control.DialogPane;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.RadioButton;
import javafx.scene.control.Slider;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.ComboBoxListViewSkin;
import javafx.scene.control.skin.ListViewSkin;
import javafx.scene.control.skin.SplitPaneSkin;
import javafx.scene.control.skin.TabPaneSkin;
import javafx.scene.control.skin.TableHeaderRow;
import javafx.scene.control.skin.TableRowSkin;
import javafx.scene.control.skin.TableViewSkin;
import javafx.scene.control.skin.TextFieldSkin;
import javafx.scene.control.skin.TitledPaneSkin;
import javafx.scene.control.skin.TreeCellSkin;
import javafx.scene.control.skin.TreeViewSkin;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.graphstream.ui.graphicGraph.GraphicGraph;
import org.graphstream.ui.javafx.FxGraphRenderer;
import org.ripplescope.report.Column;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Table;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.ui.background.Jobs;
import org.ripplescope.ui.background.Workers;
import org.ripplescope.ui.entry.EntryPage;
import org.ripplescope.ui.figure.FigureView;
import org.ripplescope.ui.imports.ImportDialog;
import org.ripplescope.ui.kit.CardGrid;
import org.ripplescope.ui.kit.Choices;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.FormDialog;
import org.ripplescope.ui.kit.OptionForm;
import org.ripplescope.ui.kit.Views;
import org.ripplescope.ui.report.ItemView;
import org.ripplescope.ui.report.ReportView;
import org.ripplescope.ui.setup.DesignForm;
import org.ripplescope.ui.setup.SetupPanel;
import org.ripplescope.ui.setup.SplitField;
import org.ripplescope.ui.table.TablePane;
import org.ripplescope.workbench.Comparisons;

/**
 * Pays for the first use of each kind of control while the user is still reading the welcome page.
 * Each is laid out unseen in a turn of its own, which is short; a first page that met them all at
 * once would stall.
 */
final class WarmUp {
  /** Long enough to keep out of the way of the window's first frame. */
  private static final Duration FIRST_FRAME = Duration.ofMillis(400);

  private static boolean begun;

  private final StackPane root = new StackPane();

  private WarmUp() {
    new Scene(root, 600, 400).getStylesheets().addAll(Views.STYLESHEETS);
  }

  static void once(Jobs jobs) {
    if (!begun) {
      begun = true;
      jobs.load(
          () -> {
            LockSupport.parkNanos(FIRST_FRAME.toNanos());
            loadClasses();
            return samples();
          },
          samples -> new WarmUp().begin(samples));
    }
  }

  /** One piece waits at a time, so that a page that the user asks for meanwhile comes first. */
  private static void inTurn(Iterator<Runnable> pieces) {
    if (pieces.hasNext()) {
      pieces.next().run();
      Workers.later(() -> inTurn(pieces));
    }
  }

  private void begin(List<Supplier<Node>> samples) {
    inTurn(
        samples.stream()
            .flatMap(
                sample ->
                    Stream.<Runnable>of(
                        () -> root.getChildren().setAll(sample.get()),
                        root::applyCss,
                        root::layout))
            .iterator());
  }

  /** Asking for a class's methods loads the classes that they mention, too. */
  private static void loadClasses() {
    for (Class<?> type :
        List.of(
            TabPaneSkin.class,
            TreeViewSkin.class,
            TreeCellSkin.class,
            TableViewSkin.class,
            TableRowSkin.class,
            TableHeaderRow.class,
            ListViewSkin.class,
            ComboBoxListViewSkin.class,
            TextFieldSkin.class,
            VirtualFlow.class,
            TitledPaneSkin.class,
            SplitPaneSkin.class,
            ProjectView.class,
            EntryPage.class,
            ReportView.class,
            ItemView.class,
            SetupPanel.class,
            OverviewPage.class,
            TablePane.class,
            FigureView.class,
            FxGraphRenderer.class,
            GraphicGraph.class,
            ImportDialog.class,
            FormDialog.class,
            OptionForm.class)) {
      for (Class<?> member : type.getNestMembers()) {
        int _ = member.getDeclaredMethods().length;
      }
    }
    for (Analysis<?> analysis : Studies.analyses()) {
      analysis.summary().format();
      analysis
          .optionsOf(analysis.methods().getFirst())
          .forEach(option -> option.domain().describe().format());
    }
    Column.Numbers.readable(Math.PI);
  }

  private static List<Supplier<Node>> samples() {
    String text = "Aa 微博";
    Table table =
        Table.over("", 20).measure(text, Math::sqrt).text("user", Role.USER, _ -> text).build();
    Analysis<?> first = Studies.analyses().getFirst();
    return List.of(
        () -> Controls.paragraph(text, Styles.TEXT_BOLD),
        () -> new TextField(text),
        () -> new TabPane(new Tab(text, new CardGrid())),
        () -> new ListView<>(FXCollections.observableArrayList(text)),
        () -> new TreeView<>(new TreeItem<>(text)),
        () -> Choices.of(List.of(text), text, String::valueOf),
        () -> new VBox(new CheckBox(text), new RadioButton(text), new ToggleButton(text)),
        () -> new VBox(new Slider(), new ProgressBar(0), new SplitPane(new Pane(), new Pane())),
        () -> new VBox(new MenuButton(text), new TitledPane(text, new Pane())),
        () -> new DialogPane(),
        () -> new TableView<>(),
        () -> new TablePane(table, new SimpleObjectProperty<>()),
        () -> new FigureView(new SimpleBooleanProperty(), new SimpleObjectProperty<>()),
        () -> new SplitField(null),
        () -> new OptionForm(first.options(), Map.of(), _ -> List.of()),
        () -> new DesignForm(first, Comparisons.Design.EVERY_METHOD, () -> {}),
        // Again, since tables are the most work and this gets their code compiled.
        () -> new TablePane(table, new SimpleObjectProperty<>()),
        () -> new TablePane(table, new SimpleObjectProperty<>()));
  }
}
