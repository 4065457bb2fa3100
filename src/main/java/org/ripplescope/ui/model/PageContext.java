package org.ripplescope.ui.model;

import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import org.jspecify.annotations.Nullable;
import org.ripplescope.project.Entry;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.workbench.Fitted;

/**
 * What an analysis's interactive page is given.
 *
 * @param entry the run that the page belongs to
 * @param report the run's stored report
 * @param selectedUser the id of the selected user, shared with every view of the dataset
 * @param export opens the export dialog for an item
 */
public record PageContext(
    Session session,
    Workspace workspace,
    Entry entry,
    Report report,
    Fitted<?> fitted,
    ObjectProperty<@Nullable String> selectedUser,
    Consumer<Item> export) {}
