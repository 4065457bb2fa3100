package org.ripplescope.ui.explore;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.control.Button;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.report.Item;
import org.ripplescope.ui.kit.Controls;

/** What the views on a page share with the window around it. */
public record ViewContext(
    ObservableBooleanValue dark,
    ObjectProperty<@Nullable String> selectedUser,
    Consumer<Item> export) {

  /** For views whose users are not those of the page's dataset. */
  public ViewContext withOwnSelection() {
    return new ViewContext(dark, new SimpleObjectProperty<>(), export);
  }

  /** A button that exports the item that there is at the time, if any. */
  public Button exportButton(Supplier<Optional<Item>> item) {
    return Controls.styled(
        Controls.iconButton(
            say("window.item.export"), Feather.SHARE, () -> item.get().ifPresent(export)),
        "export-shown");
  }
}
