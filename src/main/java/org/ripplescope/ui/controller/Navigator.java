package org.ripplescope.ui.controller;

import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.scene.Node;
import org.ripplescope.lesson.Lesson;
import org.ripplescope.project.Entry;
import org.ripplescope.ui.background.Job;

/** What pages and controllers may ask of the window around them. */
public interface Navigator {
  /** The entry in the front tab. */
  ReadOnlyObjectProperty<Optional<Entry>> current();

  /** Brings an entry's tab to the front. */
  void open(Entry entry);

  void open(Lesson lesson);

  /** Shows a run's progress for as long as it lasts. */
  void showWhile(Job run);

  /** Opens the options for a run or a comparison. */
  void setUp(Setup initial);

  /** A panel that is asked for shows even in a presentation, and takes the focus. */
  void revealSide();

  Side side();

  /** The panels on the right. Each {@code onClosed} runs if the user closes its panel. */
  interface Side {
    void showUser(Node card, Runnable onClosed);

    void showPost(Node card);

    void hideUser();

    void showStyle(Node panel, Runnable onClosed);

    /** Takes that panel away, unless another has taken its place. */
    void hideStyle(Node panel);

    void hideOptions();
  }
}
