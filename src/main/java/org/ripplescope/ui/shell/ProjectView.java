package org.ripplescope.ui.shell;

import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.stage.Window;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.study.Study;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Focus;
import org.ripplescope.ui.model.Session;
import org.ripplescope.ui.model.Workspace;

/**
 * An open project: its tree on the left, tabs in the centre, and options or a user's card on the
 * right.
 */
final class ProjectView {
  /** The width at which a figure has room beside both the tree and its style. */
  private static final double ROOMY = 1500;

  private final Window window;
  private final Session session;
  private final Workspace workspace;
  private final Runnable chooseFiles;
  private final EntryCommands entries;
  private final AnalysisCommands analyses;
  private final TeachingCommands teaching;
  private final Pages pages;
  private final ProjectTree tree;
  private final SidePanel side = new SidePanel();
  private final HBox root = new HBox();
  private final BooleanProperty treeShown = new SimpleBooleanProperty();
  private final BooleanProperty sideAllowed = new SimpleBooleanProperty();
  private final Subscription presenting;
  private @Nullable SetupPanel setup;

  ProjectView(
      Window window,
      Session session,
      Workspace workspace,
      Runnable chooseFiles,
      TeachingCommands teaching) {
    this.teaching = teaching;
    this.window = window;
    this.session = session;
    this.workspace = workspace;
    this.chooseFiles = chooseFiles;
    this.pages =
        new Pages(
            workspace,
            entry -> new EntryPage(this, entry),
            lesson -> teaching.page(workspace.project(), lesson));
    this.entries = new EntryCommands(window, session, workspace, pages);
    this.analyses = new AnalysisCommands(session, workspace, pages, side);
    this.tree = new ProjectTree(workspace, pages, entries, chooseFiles);
    pages.setOverview(new OverviewPage(this));
    root.getChildren()
        .addAll(
            Controls.shownWhen(tree, treeShown),
            Controls.grow(pages.node()),
            Controls.shownWhen(new StackPane(side), sideAllowed));
    side.addEventHandler(KeyEvent.KEY_PRESSED, this::leaveSide);
    presenting =
        session
            .presenting()
            .subscribe(
                on -> {
                  treeShown.set(!on);
                  sideAllowed.set(!on);
                });
  }

  Node node() {
    return root;
  }

  Window window() {
    return window;
  }

  Session session() {
    return session;
  }

  Workspace workspace() {
    return workspace;
  }

  Pages pages() {
    return pages;
  }

  EntryCommands entries() {
    return entries;
  }

  AnalysisCommands analyses() {
    return analyses;
  }

  TeachingCommands teaching() {
    return teaching;
  }

  SidePanel side() {
    return side;
  }

  /** The entry that the Edit menu acts on: the one in the front tab. */
  Optional<Entry> current() {
    return pages.current().get();
  }

  void chooseFiles() {
    chooseFiles.run();
  }

  /** Opens fresh options; on generated data they start with what was generated beside it. */
  void ask(Study study, boolean comparing, String... datasets) {
    setUp(Setup.of(study, comparing, datasets).suggested(workspace.manifest().get(), current()));
  }

  /** Opens the options for a run or a comparison. */
  void setUp(Setup initial) {
    setup = new SetupPanel(initial, workspace, analyses, this::setUp);
    side.showOptions(setup);
    analyses.setEarlier(null);
    revealSide();
  }

  /** Opens the options that made a result. */
  void rerun(Entry result) {
    Setup.like(result.content()).ifPresent(this::setUp);
    analyses.setEarlier(result.id());
  }

  /** A panel that is asked for shows even in a presentation, and takes the focus. */
  void revealSide() {
    sideAllowed.set(true);
    Focus.intoNew(side);
  }

  /**
   * In a narrow window the tree steps aside for a figure that is being styled, until this is
   * undone.
   */
  Subscription makeRoom() {
    if (!treeShown.get() || root.getWidth() >= ROOMY) {
      return Subscription.EMPTY;
    }
    treeShown.set(false);
    return () -> treeShown.set(!session.presenting().get());
  }

  /** Starts what the options on the right describe, or opens them first. */
  void start() {
    if (setup != null && side.shows(setup)) {
      setup.start();
    } else {
      current()
          .filter(entry -> entry.content() instanceof Content.Result)
          .ifPresentOrElse(
              this::rerun, () -> setUp(Setup.of(Studies.analyses().getFirst(), false)));
    }
  }

  /** Escape does what the close button of the side panel's tab does. */
  private void leaveSide(KeyEvent key) {
    Tab front = side.getSelectionModel().getSelectedItem();
    if (key.getCode() == KeyCode.ESCAPE && front != null) {
      side.getTabs().remove(front);
      Event.fireEvent(front, new Event(Tab.CLOSED_EVENT));
      Focus.intoNew(pages.node());
      key.consume();
    }
  }

  /** Goes on where {@code old} is: with its tasks, its tabs and the options that it has open. */
  void takeOver(ProjectView old) {
    analyses.takeOver(old.analyses);
    pages.takeOver(old.pages);
    treeShown.set(old.treeShown.get());
    if (old.setup != null && old.side.shows(old.setup)) {
      setUp(old.setup.entered());
    }
  }

  void toggleTree() {
    treeShown.set(!treeShown.get());
  }

  void dispose() {
    presenting.unsubscribe();
    pages.closeAll();
  }
}
