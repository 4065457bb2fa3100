package org.ripplescope.study.network;

import java.util.Optional;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
import org.ripplescope.graph.Graph;
import org.ripplescope.graph.Leiden;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Heatmap;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.text.DatasetWords;

/**
 * The tables and figures about communities, and about groups by a column of the users.
 *
 * @param order the nodes from the highest PageRank down
 */
record GroupReports(
    Ties ties, Graph counted, int[] order, Optional<DatasetWords> words, Progress progress) {

  Report communities(Leiden found, long seed) {
    int count = found.best().count();
    GroupProfiles profiles = new GroupProfiles(ties, counted, found.best().of(), count, order);
    TableBuilder<Integer> table =
        Table.over(GroupProfiles.HELP, count)
            .numbers("community", Column.Role.ID, Doubles.generate(count, c -> c + 1));
    Heatmap flow =
        profiles
            .flows()
            .heatmap(
                c -> Column.Numbers.quantity(c + 1),
                Message.of("network.flow.from"),
                Message.of("network.flow.to"));
    return Report.of(
        profiles
            .describe(table, words, progress)
            .numbers("stability", Column.Role.SHARE, Doubles.of(found.stability()))
            .build("communities", "network.communities"),
        NetworkPicture.folded(ties, profiles, seed, progress),
        Figure.of("flow", "network.flow", flow, ties.meaning()));
  }

  Report groups(UserGroups groups) {
    int count = groups.values().size();
    GroupProfiles profiles = new GroupProfiles(ties, counted, groups.of(), count, order);
    TableBuilder<Integer> table =
        Table.over(GroupProfiles.HELP, count)
            .text("group", Column.Role.TEXT, Texts.of(groups.values()))
            .titled(Message.text(groups.column()));
    Heatmap flow =
        profiles
            .flows()
            .heatmap(
                groups::label,
                Message.of("network.group-flow.from", groups.column()),
                Message.of("network.group-flow.to", groups.column()));
    return Report.of(
        profiles
            .describe(table, words, progress)
            .build("groups", "network.groups", groups.column()),
        Figure.of("group-flow", "network.group-flow", flow, ties.meaning()));
  }
}
