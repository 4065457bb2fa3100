package org.ripplescope.analysis.cascades.tree;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.ripplescope.analysis.cascades.TimeSpan;
import org.ripplescope.data.Dataset;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.report.NetworkBuilder;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** The diffusion graph: all members of one cascade. */
public final class TreeFigure {
  public static final String NAME = "tree";

  private TreeFigure() {}

  /** Coloured by who wrote, relayed or only reposted. */
  public static Figure of(String name, Dataset data, Tree tree, TreeLayout layout) {
    return of(
        name,
        data,
        tree,
        layout,
        member -> member == 0 ? 0 : tree.below(member) > 0 ? 1 : 2,
        Message.each("diffusion.graph", "author", "relay", "leaf"));
  }

  /** For a card, where there is room for no words. */
  public static Figure sketch(Dataset data, Tree tree) {
    Figure whole = of(NAME, data, tree, TreeLayout.RADIAL);
    return whole
        .named(NAME, Message.NONE, whole.caption())
        .withStyle(Map.of("legend", "none", "labels", "0"));
  }

  /** With the members who used some words standing out. */
  public static Figure marking(
      Dataset data, Tree tree, TreeLayout layout, BitSet marked, String words) {
    return of(
        NAME,
        data,
        tree,
        layout,
        member -> marked.get(member) ? 0 : 1,
        List.of(
            Message.of("tree.marked", words, marked.cardinality()),
            Network.faint(Message.of("tree.unmarked"))));
  }

  /** With each member in one of the groups. */
  public static Figure of(
      String name,
      Dataset data,
      Tree tree,
      TreeLayout layout,
      IntUnaryOperator group,
      List<Message> groups) {
    TreeLayout.Places places = layout.place(tree);
    TimeSpan unit = TimeSpan.suiting(data.clock(), tree.duration());
    NetworkBuilder graph = new NetworkBuilder();
    for (int member = 0; member < tree.size(); member++) {
      graph
          .user(data.users(), tree.user(member), 1 + tree.direct(member), group.applyAsInt(member))
          .at(places.x()[member], places.y()[member])
          .appearing(unit.count(tree.age(member)));
      if (member > 0) {
        graph.edge(tree.parent(member), member, 1, tree.isUnknown(member) ? 1 : 0);
      }
    }
    String source = tree.isInferred() ? "inferred" : "unknown";
    return new Figure(
        name,
        Message.of("diffusion.graph", data.posts().label(tree.post()))
            .marked(Message.Mark.IMPERSONAL),
        Message.of(
            "tree.caption",
            tree.size(),
            Message.of("tree.caption." + Names.of(layout)),
            tree.unknown() == 0
                ? Message.NONE
                : Message.of("tree.caption." + source, tree.unknown())),
        graph
            .build(
                groups,
                List.of(
                    Network.EdgeStyle.solid("diffusion.observed"),
                    new Network.EdgeStyle(Message.of("diffusion." + source), true)),
                Message.of("diffusion.graph.time", unit.label()))
            .detailed(Network.Details.NONE.guided(layout.guides(tree, data.clock()))));
  }
}
