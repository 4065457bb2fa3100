package org.ripplescope.report;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.task.Message;

/**
 * A directed graph of users with its positions.
 *
 * @param nodeGroups the legend entry of each node colour
 * @param edgeStyles the legend entry of each kind of line
 * @param timeUnit what node times count, such as "hours after the post"
 */
public record Network(
    Nodes nodes,
    Edges edges,
    List<Message> nodeGroups,
    List<EdgeStyle> edgeStyles,
    Message timeUnit,
    View view,
    Details details)
    implements Plot {
  public Network {
    // Files of earlier formats have none.
    details = Objects.requireNonNullElse(details, Details.NONE);
    nodeGroups = List.copyOf(nodeGroups);
    edgeStyles = List.copyOf(edgeStyles);
  }

  /** A node group that is drawn in grey, so that the others stand out. */
  public static Message faint(Message group) {
    return group.marked(Message.Mark.FAINT);
  }

  /** A group or kind of line that the legend always lists, so that a moving picture keeps still. */
  public static Message steady(Message label) {
    return label.marked(Message.Mark.STEADY);
  }

  /** A network that is shown whole. */
  public Network(
      Nodes nodes,
      Edges edges,
      List<Message> nodeGroups,
      List<EdgeStyle> edgeStyles,
      Message timeUnit) {
    this(nodes, edges, nodeGroups, edgeStyles, timeUnit, View.WHOLE, Details.NONE);
  }

  /** The same edges and legend with other nodes, seen another way. */
  public Network with(Nodes otherNodes, View otherView) {
    return new Network(otherNodes, edges, nodeGroups, edgeStyles, timeUnit, otherView, details);
  }

  /** The same with its nodes in other groups. */
  public Network grouped(Ints group, List<Message> legend) {
    Nodes regrouped =
        new Nodes(nodes.user, nodes.label, nodes.x, nodes.y, nodes.size, group, nodes.time);
    return new Network(regrouped, edges, legend, edgeStyles, timeUnit, view, details);
  }

  /** The same nodes with other edges. */
  public Network linked(Edges others, List<EdgeStyle> legend) {
    return new Network(nodes, others, nodeGroups, legend, timeUnit, view, details);
  }

  public Network detailed(Details other) {
    return new Network(nodes, edges, nodeGroups, edgeStyles, timeUnit, view, other);
  }

  /** The same with only these of its edges. */
  public Network keepingEdges(int[] rows) {
    Edges kept =
        new Edges(
            edges.source.select(rows),
            edges.target.select(rows),
            edges.weight.select(rows),
            edges.style.select(rows),
            edges.label.select(rows));
    Doubles times = details.edgeTime.anyPresent() ? details.edgeTime.select(rows) : Doubles.of();
    return linked(kept, edgeStyles)
        .detailed(
            new Details(
                details.measures,
                times,
                details.named,
                details.users,
                details.ties,
                details.mutual,
                details.guides));
  }

  /**
   * What only some networks have.
   *
   * @param measures with a row for each node; they can size and colour it, and go into graph files
   * @param edgeTime when each edge appears; empty if all do with their ends
   * @param named the nodes that the user wants labelled
   * @param users how many the whole network has of which this shows a part; 0 if it is no such part
   * @param ties the same for its ties
   * @param mutual whether an edge stands for a tie each way, and so has no arrow
   */
  public record Details(
      List<Column.Numbers> measures,
      Doubles edgeTime,
      Ints named,
      int users,
      int ties,
      boolean mutual,
      List<Guide> guides) {
    public static final Details NONE =
        new Details(List.of(), Doubles.of(), Ints.of(), 0, 0, false, List.of());

    public Details {
      measures = List.copyOf(measures);
      guides = List.copyOf(guides);
    }

    public Optional<Doubles> measure(String name) {
      return measures.stream()
          .filter(column -> column.name().equals(name))
          .map(Column.Numbers::values)
          .findFirst();
    }

    /** Whether an edge is there by this moment, as long as its ends are. */
    public boolean appeared(int edge, double moment) {
      return edge >= edgeTime.size() || !(edgeTime.get(edge) > moment);
    }

    public Details partOf(int allUsers, int allTies) {
      return new Details(measures, edgeTime, named, allUsers, allTies, mutual, guides);
    }

    public Details naming(Ints nodes) {
      return new Details(measures, edgeTime, nodes, users, ties, mutual, guides);
    }

    public Details withoutDirection() {
      return new Details(measures, edgeTime, named, users, ties, true, guides);
    }

    public Details guided(List<Guide> lines) {
      return new Details(measures, edgeTime, named, users, ties, mutual, lines);
    }
  }

  /** An upright line that says what a place across the plane stands for. */
  public record Guide(double x, Message label) {}

  /** A time with its unit, as in "5 minutes after the post". */
  public Message moment(double time) {
    return Units.count(time, timeUnit);
  }

  /**
   * The part that is shown, in the nodes' coordinates; NaN bounds show all of it.
   *
   * @param sizeLabel what the size of a node stands for, if the legend is to say so
   * @param spacing the distance that nodes are sized for; NaN follows the nodes that are drawn
   */
  public record View(
      Message sizeLabel, double spacing, double left, double bottom, double width, double height) {
    public static final View WHOLE =
        new View(Message.NONE, Double.NaN, Double.NaN, Double.NaN, Double.NaN, Double.NaN);

    public View labelled(Message other) {
      return new View(other, spacing, left, bottom, width, height);
    }
  }

  /**
   * The nodes. Positions may have any scale, with y upward; a node without one is not drawn.
   *
   * @param size not negative; larger nodes are drawn larger and labelled first
   * @param group an index into the node groups
   * @param time when the node appears; missing in a graph that has no time
   */
  public record Nodes(
      Texts user, Texts label, Doubles x, Doubles y, Doubles size, Ints group, Doubles time) {
    public int count() {
      return user.size();
    }

    public Nodes sized(Doubles other) {
      return new Nodes(user, label, x, y, other, group, time);
    }

    public Nodes timeless() {
      return new Nodes(user, label, x, y, size, group, Doubles.generate(count(), _ -> Double.NaN));
    }

    public Nodes placed(Doubles otherX, Doubles otherY) {
      return new Nodes(user, label, otherX, otherY, size, group, time);
    }
  }

  /**
   * The edges, between node rows. One appears once both its ends have.
   *
   * @param style an index into the edge styles
   * @param label written on the edge where there is room; for small networks
   */
  public record Edges(Ints source, Ints target, Doubles weight, Ints style, Texts label) {

    /** Edges without labels. */
    public Edges(Ints source, Ints target, Doubles weight, Ints style) {
      this(source, target, weight, style, Texts.missing(source.size()));
    }

    public int count() {
      return source.size();
    }
  }

  /** A kind of line; one that is {@code undirected} has no arrowhead. */
  public record EdgeStyle(Message label, boolean dashed, boolean undirected) {
    public EdgeStyle(Message label, boolean dashed) {
      this(label, dashed, false);
    }

    public EdgeStyle mutual() {
      return new EdgeStyle(label, dashed, true);
    }

    public static EdgeStyle solid(String key) {
      return new EdgeStyle(Message.of(key), false);
    }
  }
}
