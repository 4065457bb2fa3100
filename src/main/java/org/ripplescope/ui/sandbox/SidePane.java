package org.ripplescope.ui.sandbox;

import static org.ripplescope.ui.kit.Controls.say;

import java.awt.geom.Point2D;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import javafx.beans.value.ObservableBooleanValue;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.report.Figure;
import org.ripplescope.study.simulation.Picks;
import org.ripplescope.study.simulation.SandboxNetwork;
import org.ripplescope.study.simulation.Tie;
import org.ripplescope.study.simulation.sandbox.SandboxCharts;
import org.ripplescope.study.simulation.sandbox.SandboxSetup;
import org.ripplescope.task.Message;
import org.ripplescope.ui.figure.NetworkBoard;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;

/** One side's network, on which the tools work, above the story of its step. */
final class SidePane extends VBox implements NetworkBoard.Listener {
  private static final PseudoClass ACTIVE = PseudoClass.getPseudoClass("active");
  private static final PseudoClass PAIRED = PseudoClass.getPseudoClass("paired");

  private final SandboxState state;
  private final SandboxDialogs dialogs;
  private final int side;
  private final NetworkBoard board;
  private final Label heading = Controls.label("", "side-heading");
  private final Label story = Controls.paragraph("", "story");

  /** The user whom a first click chose as one end of a tie. */
  private int pending = -1;

  private @Nullable Figure shown;

  SidePane(SandboxState state, int side, SandboxDialogs dialogs, ObservableBooleanValue dark) {
    this.state = state;
    this.side = side;
    this.dialogs = dialogs;
    board = Controls.named("board-" + side, new NetworkBoard(dark, this));
    Button fit = Controls.iconButton(say("sandbox.fit"), Feather.MAXIMIZE, board::fit);
    StackPane.setAlignment(fit, Pos.BOTTOM_RIGHT);
    getStyleClass().add("sandbox-side");
    setMinSize(0, 0);
    setPrefSize(0, 0);
    getChildren()
        .addAll(
            Controls.shownWhen(heading, heading.textProperty().isNotEmpty()),
            Controls.grow(new StackPane(board, Controls.styled(fit, "board-fit"))),
            Controls.styled(Controls.scrolling(story), "story-pane"));
    addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> state.activate(side));
    board.addEventFilter(KeyEvent.KEY_PRESSED, _ -> state.activate(side));
    Views.follow(this, state.frame(), () -> state.frame().get().ifPresent(this::show));
    Views.follow(this, state.sides(), this::follow);
    Views.follow(this, state.tool(), () -> choose(-1));
  }

  private void follow() {
    Sides sides = state.sides().get();
    boolean paired = sides.all().size() > 1;
    pseudoClassStateChanged(PAIRED, paired);
    pseudoClassStateChanged(ACTIVE, paired && sides.active() == side);
    heading.setText(
        paired
            ? say(
                "cli.pair", SandboxCharts.side(side), sides.all().get(side).rules().model().label())
            : "");
    choose(-1);
  }

  private void show(SandboxFrame frame) {
    if (side < frame.networks().size() && !frame.networks().get(side).equals(shown)) {
      shown = frame.networks().get(side);
      story.setText(shown.caption().format());
      board.setFigure(shown);
    }
  }

  private void choose(int user) {
    if (user != pending) {
      pending = user;
      board.select(user);
    }
  }

  @Override
  public void clicked(NetworkBoard.Hit hit) {
    SandboxSetup setup = state.current();
    int user = user(hit);
    switch (state.tool().get()) {
      case NODE -> {
        if (user >= 0) {
          dialogs.describe(user);
        } else {
          edit(setup.network().adding(hit.place()));
        }
      }
      case TIE -> {
        if (pending >= 0) {
          linked(pending, hit);
        } else {
          choose(user);
        }
      }
      case DELETE -> deleted(hit);
      case SEED -> pick(user < 0 ? setup.picks() : setup.picks().togglingSeed(user));
      case REMOVE -> pick(user < 0 ? setup.picks() : setup.picks().togglingRemoved(user));
      case CUT -> tie(hit).map(setup.picks()::togglingCut).ifPresent(this::pick);
    }
  }

  @Override
  public void moved(int node, Point2D to) {
    SandboxSetup setup = state.current();
    if (node < setup.network().size()) {
      state.adjust(setup.redrawn(setup.network().moving(node, to)), node);
    }
  }

  @Override
  public boolean linking() {
    return state.tool().get() == Tool.TIE;
  }

  @Override
  public void linked(int from, NetworkBoard.Hit to) {
    choose(-1);
    SandboxNetwork network = state.current().network();
    if (user(to) >= 0 && user(to) != from && from < network.size()) {
      edit(network.tying(from, user(to), !to.shifted()));
    }
  }

  @Override
  public void deleted(NetworkBoard.Hit hit) {
    SandboxSetup setup = state.current();
    if (state.exercise().isPresent()) {
      return;
    }
    if (user(hit) >= 0) {
      state.restart(
          setup.edited(setup.network().deleting(user(hit)), SandboxNetwork.rowsWithout(user(hit))));
    } else {
      tie(hit).map(setup.network()::deleting).ifPresent(this::edit);
    }
  }

  /** The picture can be a moment behind the network. */
  private int user(NetworkBoard.Hit hit) {
    return hit.node() < state.current().network().size() ? hit.node() : -1;
  }

  private Optional<Tie> tie(NetworkBoard.Hit hit) {
    return state.current().network().tieAt(hit.place(), hit.reach());
  }

  private void edit(SandboxNetwork network) {
    state.restart(state.current().edited(network, IntUnaryOperator.identity()));
  }

  private void pick(Picks picks) {
    Optional<Message> objection = state.exercise().flatMap(exercise -> exercise.objection(picks));
    if (objection.isPresent()) {
      story.setText(objection.get().format());
    } else if (!picks.equals(state.current().picks())) {
      state.restart(state.current().with(picks));
    }
  }
}
