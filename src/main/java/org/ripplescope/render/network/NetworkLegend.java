package org.ripplescope.render.network;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.ripplescope.data.Ints;
import org.ripplescope.render.font.TextRenderer;
import org.ripplescope.render.page.Legend;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.style.Palette;
import org.ripplescope.render.style.Style;
import org.ripplescope.report.Network;
import org.ripplescope.task.Message;

/**
 * What a network's figure says of itself: the groups and the kinds of line that it draws, and how
 * much of the whole network that is.
 */
public final class NetworkLegend {
  private static final double NOTE_TEXT = 0.85;
  private static final double NOTE_LINE = 1.15;

  private final Network network;
  private final BitSet groups = new BitSet();
  private final BitSet lineStyles = new BitSet();
  private int nodes;
  private int edges;

  NetworkLegend(Network network, IntPredicate shown, double moment) {
    this.network = network;
    Ints group = network.nodes().group();
    for (int node = 0; node < group.size(); node++) {
      if (shown.test(node)) {
        nodes++;
        groups.set(Math.max(0, group.get(node)));
      }
    }
    for (int g = 0; g < network.nodeGroups().size(); g++) {
      groups.set(g, groups.get(g) || network.nodeGroups().get(g).mark() == Message.Mark.STEADY);
    }
    for (int s = 0; s < network.edgeStyles().size(); s++) {
      lineStyles.set(s, network.edgeStyles().get(s).label().mark() == Message.Mark.STEADY);
    }
    Network.Edges all = network.edges();
    for (int edge = 0; edge < all.count(); edge++) {
      if (shown.test(all.source().get(edge))
          && shown.test(all.target().get(edge))
          && network.details().appeared(edge, moment)) {
        edges++;
        lineStyles.set(Math.max(0, all.style().get(edge)));
      }
    }
  }

  /** The keys of the whole figure. */
  public static List<Legend.Key> keys(Network network, Style style) {
    return new NetworkLegend(network, network.nodes().x()::has, Double.POSITIVE_INFINITY)
        .keys(style);
  }

  List<Legend.Key> keys(Style style) {
    List<Legend.Key> keys = new ArrayList<>();
    List<Color> colours = Palette.colours(network.nodeGroups(), style);
    boolean shaped = NetworkDrawing.shaped(network, style.scheme());
    for (int group : groups.get(0, colours.size()).stream().toArray()) {
      Shape marker = Palette.marker(shaped ? group : 0, style.em(0.38));
      keys.add(new Legend.Key(network.nodeGroups().get(group), colours.get(group), marker, null));
    }
    if (!network.view().sizeLabel().equals(Message.NONE)) {
      Message label = Message.of("render.sized-by", network.view().sizeLabel());
      Shape ring = style.line(0.08).createStrokedShape(Palette.marker(0, style.em(0.38)));
      keys.add(new Legend.Key(label, style.theme().muted(), ring, null));
    }
    List<Network.EdgeStyle> styles = network.edgeStyles();
    for (int s : lineStyles.get(0, styles.size()).stream().toArray()) {
      keys.add(
          new Legend.Key(
              styles.get(s).label(),
              NetworkDrawing.lineColour(styles, s, style),
              null,
              styles.get(s).dashed() ? style.dashes(0.1) : style.line(0.1)));
    }
    return keys;
  }

  /** Whether it draws less than the network that it is of. */
  boolean leavesOut() {
    return nodes < network.details().users() || edges < network.details().ties();
  }

  /** Says so at the foot of the page, where it stays with the figure in every file. */
  void note(Page page) {
    Network.Details whole = network.details();
    String note = Message.of("render.part", nodes, whole.users(), edges, whole.ties()).format();
    Rectangle2D free = page.free();
    List<TextRenderer> lines = page.style.text(note, NOTE_TEXT).lines(free.getWidth(), 2);
    double height = page.style.em(NOTE_LINE);
    page.g.setPaint(page.style.theme().muted());
    for (int line = 0; line < lines.size(); line++) {
      TextRenderer text = lines.get(line);
      text.draw(
          page.g,
          free.getCenterX() - text.width() / 2,
          free.getMaxY() - (lines.size() - line - 0.5) * height);
    }
    page.take(0, 0, lines.size() * height);
  }
}
