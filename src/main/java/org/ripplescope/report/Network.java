package org.ripplescope.report;

import java.util.List;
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
    Message timeUnit)
    implements Plot {
  public Network {
    nodeGroups = List.copyOf(nodeGroups);
    edgeStyles = List.copyOf(edgeStyles);
  }

  /**
   * The nodes. Positions may have any scale.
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
  }

  /**
   * The edges, between node rows. One appears once both its ends have.
   *
   * @param style an index into the edge styles
   */
  public record Edges(Ints source, Ints target, Doubles weight, Ints style) {
    public int count() {
      return source.size();
    }
  }

  /** A kind of line. */
  public record EdgeStyle(Message label, boolean dashed) {}
}
