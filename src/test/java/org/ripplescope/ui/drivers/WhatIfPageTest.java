package org.ripplescope.ui.drivers;

import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.ripplescope.analysis.drivers.Networks;
import org.ripplescope.report.Network;
import org.ripplescope.ui.figure.FigureView;
import org.ripplescope.ui.shell.WindowFixture;

class WhatIfPageTest extends WindowFixture {
  /** A chain 0 → 1 → 2 → 3 that passes every post on, and a pair 4 → 5. */
  @BeforeEach
  void openThePage() {
    open(Networks.dataset(6, new int[] {1, 2, 3, 5}, new int[] {0, 1, 2, 4}));
    click(".ask-drivers");
    fill("#option-k", "1");
    fill("#option-probability", "1");
    click("#start");
    click("#item-what-if");
    awaitExposed("4");
  }

  @Test
  void typedUsersChipsAndTheSliderChangeTheReach() {
    enter("4");
    awaitExposed("6");
    awaitChange("2 more than the run's 4");
    click("0  +4");
    awaitExposed("2");
    awaitChange("2 fewer than the run's 4");
    enter("nobody");
    shown("No user has the id or name \"nobody\".");
    click("#what-if-reset");
    awaitExposed("4");
    Slider slider = (Slider) shown("#what-if-boost");
    interact(() -> slider.setValue(-1));
    // 2 + 0.1 + 0.01 in expectation.
    await(() -> exposed().startsWith("2.1"));
  }

  @Test
  void aSpreadIsSteppedThroughAndPlayedToItsEnd() {
    click("#spread-step");
    shown("Spread 1, round 0 of 3: 1 reposted, 2 saw it");
    click("#spread-step");
    shown("Spread 1, round 1 of 3: 2 reposted, 3 saw it");
    FigureView view = (FigureView) shown("#what-if-map");
    // One repost, over the faded ties.
    await(
        () ->
            ((Network) view.shown().plot()).edges().style().stream().filter(s -> s == 0).count()
                == 1);
    click("#spread-play");
    shown("Spread 1, round 3 of 3: 4 reposted, 4 saw it");
  }

  private void enter(String text) {
    fill("#what-if-add", text);
    Node field = shown("#what-if-add");
    interact(() -> field.fireEvent(new ActionEvent()));
  }

  private void awaitExposed(String text) {
    await(() -> exposed().equals(text));
  }

  private void awaitChange(String text) {
    await(
        () ->
            lookup(".what-if .fact .label").queryAllAs(Label.class).stream()
                .anyMatch(label -> label.getText().endsWith(text)));
  }

  private String exposed() {
    return lookup(".what-if .fact-value").<Label>tryQuery().map(Label::getText).orElse("");
  }
}
