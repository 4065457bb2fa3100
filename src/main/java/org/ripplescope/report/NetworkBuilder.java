package org.ripplescope.report;

import java.util.List;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.graph.ForceAtlas2;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Makes a network node by node and edge by edge. Nodes are numbered from 0 as they are added. */
public final class NetworkBuilder {
  private final Texts.Builder users = new Texts.Builder();
  private final Texts.Builder labels = new Texts.Builder();
  private final Doubles.Builder x = new Doubles.Builder();
  private final Doubles.Builder y = new Doubles.Builder();
  private final Doubles.Builder sizes = new Doubles.Builder();
  private final Ints.Builder groups = new Ints.Builder();
  private final Doubles.Builder times = new Doubles.Builder();
  private final Ints.Builder sources = new Ints.Builder();
  private final Ints.Builder targets = new Ints.Builder();
  private final Doubles.Builder weights = new Doubles.Builder();
  private final Ints.Builder styles = new Ints.Builder();
  private final Texts.Builder edgeLabels = new Texts.Builder();

  /** The number of nodes so far. */
  public int nodes() {
    return users.size();
  }

  public NetworkBuilder user(Users all, int user, double size, int group) {
    return node(all.id().get(user), all.label(user), size, group);
  }

  /** The user's id is empty for a node that is none, such as a post. */
  public NetworkBuilder node(String user, String label, double size, int group) {
    users.add(user);
    labels.add(label);
    sizes.add(size);
    groups.add(group);
    x.add(Double.NaN);
    y.add(Double.NaN);
    times.add(Double.NaN);
    return this;
  }

  /** Places the last node. */
  public NetworkBuilder at(double across, double up) {
    x.set(nodes() - 1, across);
    y.set(nodes() - 1, up);
    return this;
  }

  /** Says when the last node appears. */
  public NetworkBuilder appearing(double time) {
    times.set(nodes() - 1, time);
    return this;
  }

  public void edge(int source, int target, double weight, int style) {
    edge(source, target, weight, style, "");
  }

  public void edge(int source, int target, double weight, int style, String label) {
    sources.add(source);
    targets.add(target);
    weights.add(weight);
    styles.add(style);
    edgeLabels.add(label);
  }

  /** Places all nodes by their edges. */
  public NetworkBuilder layOut(long seed, Progress progress) {
    ForceAtlas2.Positions positions =
        ForceAtlas2.layout(
            nodes(), sources.build().toArray(), targets.build().toArray(), seed, progress);
    for (int node = 0; node < nodes(); node++) {
      x.set(node, positions.x()[node]);
      y.set(node, positions.y()[node]);
    }
    return this;
  }

  public Network.Edges edges() {
    return new Network.Edges(
        sources.build(), targets.build(), weights.build(), styles.build(), edgeLabels.build());
  }

  /** The network with its legend. */
  public Network build(List<Message> nodeGroups, List<Network.EdgeStyle> edgeStyles) {
    return build(nodeGroups, edgeStyles, Message.NONE);
  }

  /** The same for nodes that appear in time. */
  public Network build(
      List<Message> nodeGroups, List<Network.EdgeStyle> edgeStyles, Message timeUnit) {
    Network.Nodes nodes =
        new Network.Nodes(
            users.build(),
            labels.build(),
            x.build(),
            y.build(),
            sizes.build(),
            groups.build(),
            times.build());
    return new Network(nodes, edges(), nodeGroups, edgeStyles, timeUnit);
  }
}
