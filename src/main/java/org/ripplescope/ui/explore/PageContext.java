package org.ripplescope.ui.explore;

import org.ripplescope.project.Entry;
import org.ripplescope.report.Report;
import org.ripplescope.ui.controller.ProjectContext;
import org.ripplescope.workbench.Fitted;

/**
 * What an analysis's interactive page is given.
 *
 * @param entry the run that the page belongs to
 * @param report the run's stored report
 */
public record PageContext(
    ProjectContext project, Entry entry, Report report, Fitted<?> fitted, ViewContext views) {}
