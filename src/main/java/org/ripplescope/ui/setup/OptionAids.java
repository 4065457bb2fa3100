package org.ripplescope.ui.setup;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.function.Supplier;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.data.Dataset;
import org.ripplescope.study.Study;
import org.ripplescope.ui.background.Jobs;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.OptionForm;
import org.ripplescope.ui.table.SelectionField;

/** Lets a study's options that name a column, or take a selection, be filled in by clicking. */
final class OptionAids {
  private OptionAids() {}

  /** {@code data} is asked for off the FX thread. */
  static OptionForm added(OptionForm form, Study study, Jobs jobs, Supplier<Dataset> data) {
    study
        .selectionOptions()
        .forEach(
            (option, rows) ->
                form.addAid(
                    option, typed -> SelectionField.builder(() -> rows.of(data.get()), typed)));
    study
        .columnOptions()
        .forEach(
            (option, columns) ->
                form.addAid(
                    option,
                    typed -> {
                      Button choose =
                          Controls.iconButton(
                              say("selection.column.choose"), Feather.CHEVRON_DOWN, () -> {});
                      choose.setOnAction(
                          _ ->
                              jobs.load(
                                  () -> columns.apply(data.get()),
                                  names -> {
                                    ContextMenu menu = new ContextMenu();
                                    names.forEach(
                                        name ->
                                            menu.getItems()
                                                .add(
                                                    Controls.menuItem(
                                                        name,
                                                        Feather.COLUMNS,
                                                        () -> typed.set(name))));
                                    menu.show(choose, Side.BOTTOM, 0, 0);
                                  }));
                      return choose;
                    }));
    return form;
  }
}
