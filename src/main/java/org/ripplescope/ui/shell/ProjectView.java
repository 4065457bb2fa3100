package org.ripplescope.ui.shell;

import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.stage.Window;
import javafx.util.Subscription;
import org.ripplescope.lesson.Lesson;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.ui.background.Job;
import org.ripplescope.ui.controller.Navigator;
import org.ripplescope.ui.controller.ProjectContext;
import org.ripplescope.ui.controller.Setup;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Focus;
import org.ripplescope.ui.model.Session;
import org.ripplescope.ui.model.Workspace;
import org.ripplescope.ui.setup.SetupPanel;

/**
 * An open project: its tree on the left, tabs in the centre, and options or a user's card on the
 * right. Pages know it only as their {@link Navigator}.
 */
final class ProjectView implements Navigator {

  private final ProjectContext context;
  private final ProjectCommands commands;
  private final HBox root = new HBox();
  private final BooleanProperty treeShown = new SimpleBooleanProperty();
  private final BooleanProperty sideAllowed = new SimpleBooleanProperty();
  private final Subscription presenting;
  private PageTabs pages;
  private SidePanel side;

  ProjectView(Window window, Session session, Workspace workspace, ProjectCommands commands) {
    this.commands = commands;
    context = new ProjectContext(window, session, workspace, this);
    build();
    pages.restore(session.tabsOf(workspace.project()));
    presenting =
        session
            .presenting()
            .subscribe(
                on -> {
                  treeShown.set(!on);
                  sideAllowed.set(!on);
                });
  }

  private void build() {
    pages = new PageTabs(context, lesson -> commands.learning().page(context, lesson));
    side = new SidePanel(() -> Focus.intoNew(pages.node()));

    pages.setOverview(new OverviewPage(context, pages.overviewInFront(), commands));
    root.getChildren()
        .setAll(
            Controls.shownWhen(
                new Sidebar(new ProjectTree(context, commands::chooseFiles), pages.contents()),
                treeShown),
            Controls.grow(
                new StackPane(
                    pages.node(), PresentationMode.controls(context.session(), this::toggleTree))),
            Controls.shownWhen(new StackPane(side), sideAllowed));
  }

  /** Makes new controls, for another language, with the same tabs and open options. */
  void rebuild() {
    PageTabs old = pages;
    Optional<Setup> entered = side.options().map(SetupPanel::entered);
    build();
    pages.takeOver(old);
    old.closeAll();
    entered.ifPresent(this::setUp);
  }

  Node node() {
    return root;
  }

  ProjectContext context() {
    return context;
  }

  PageTabs pages() {
    return pages;
  }

  @Override
  public SidePanel side() {
    return side;
  }

  @Override
  public ReadOnlyObjectProperty<Optional<Entry>> current() {
    return pages.current();
  }

  @Override
  public void open(Entry entry) {
    pages.open(entry);
  }

  @Override
  public void open(Lesson lesson) {
    // A lesson needs the width.
    side.hideOptions();
    side.hideUser();
    pages.open(lesson);
  }

  @Override
  public void showWhile(Job run) {
    pages.showWhile(run);
  }

  @Override
  public void setUp(Setup initial) {
    side.showOptions(new SetupPanel(context, initial));
    revealSide();
  }

  @Override
  public void revealSide() {
    sideAllowed.set(true);
    Focus.intoNew(side);
  }

  /** Starts what the options on the right describe, or opens them first. */
  void start() {
    Optional<Entry> result =
        current().get().filter(entry -> entry.content() instanceof Content.Result);
    side.options()
        .ifPresentOrElse(
            SetupPanel::start,
            () ->
                setUp(
                    result
                        .map(Setup::like)
                        .orElse(Setup.of(Studies.analyses().getFirst(), false))));
  }

  void toggleTree() {
    treeShown.set(!treeShown.get());
  }

  void dispose() {
    presenting.unsubscribe();
    context.session().keepTabs(context.workspace().project(), pages.state());
    pages.closeAll();
  }
}
