package org.ripplescope.render.network;

import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.ripplescope.render.font.TextRenderer;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.style.Palette;

/**
 * Places names so that each plainly belongs to one node. A name stands right beside its node only
 * in a small network, and where no other is near it; otherwise a line leads from it to the node,
 * which gets a dark rim.
 */
final class NodeLabels {
  /** The side of a cell of the grid that counts nodes, in font sizes, as are the next. */
  private static final double CELL = 0.2;

  /** No other node comes this near to a name that has no line. */
  private static final double CLEARANCE = 0.4;

  /** Among more nodes than this, ties crowd around a name, and only a line shows whose it is. */
  private static final int MOST_WITHOUT_LINES = 40;

  private static final double[] LINE_LENGTHS = {0.8, 1.5, 2.4, 3.6, 5, 7, 9.5};

  /** Standing beside another named node is as bad as hiding so many cells. */
  private static final int BESIDE_A_NAMED_NODE = 100;

  /** Crossing another name's line is the last resort. */
  private static final int ACROSS_A_LINE = 10_000;

  private static final int DIRECTIONS = 16;

  /** Right, left, above, below, then the corners, as sixteenths of a turn. */
  private static final int[] SIDES = {0, 8, 12, 4, 14, 10, 2, 6};

  private final NetworkDrawing drawing;
  private final Page page;
  private final double cell;
  private final int columns;
  private final int rows;
  private final boolean crowded;

  /** At each corner of the grid, the cells above and left of it, once for each node on them. */
  private final int[] covered;

  final List<Rectangle2D> names = new ArrayList<>();
  final List<Line2D> lines = new ArrayList<>();

  /** The nodes that have a name, which no other name may hide. */
  private final List<Rectangle2D> owners = new ArrayList<>();

  NodeLabels(NetworkDrawing drawing, Page page) {
    this.drawing = drawing;
    this.page = page;
    crowded = drawing.nodes().length > MOST_WITHOUT_LINES;
    cell = page.style.em(CELL);
    columns = (int) (drawing.area.getWidth() / cell) + 1;
    rows = (int) (drawing.area.getHeight() / cell) + 1;
    covered = new int[(columns + 1) * (rows + 1)];
    for (int node : drawing.nodes()) {
      Rectangle cells = cells(body(node));
      for (int row = cells.y; row < cells.y + cells.height; row++) {
        for (int column = cells.x; column < cells.x + cells.width; column++) {
          covered[corner(column + 1, row + 1)]++;
        }
      }
    }
    for (int row = 1; row <= rows; row++) {
      for (int column = 1, sum = 0; column <= columns; column++) {
        sum += covered[corner(column, row)];
        covered[corner(column, row)] = sum + covered[corner(column, row - 1)];
      }
    }
    names.add(page.cornerBox(drawing.area));
  }

  /** Keeps other names off a node that is yet to be named, since no line could leave it. */
  void reserve(int node) {
    owners.add(body(node));
  }

  /** Names a node if there is free room close by, and says whether there was. */
  boolean place(int node) {
    return place(node, drawing.radius(node), 3, 0);
  }

  /** The same for a name that matters enough to stand far off, or over other nodes. */
  boolean insist(int node, double radius) {
    return place(node, radius, LINE_LENGTHS.length, Integer.MAX_VALUE);
  }

  /** Writes a text on a point or next to it, unless it would hide a node or a name. */
  void centre(String words, double x, double y) {
    TextRenderer text = text(words);
    Stream.concat(
            Stream.of(box(text, x, y, 0, 0)),
            Arrays.stream(SIDES).mapToObj(side -> beside(text, x, y, page.style.em(0.1), side)))
        .filter(box -> !words.isBlank() && isFree(box) && count(cells(box)) == 0)
        .findFirst()
        .ifPresent(box -> write(text, box));
  }

  private boolean place(int node, double radius, int lengths, int mostHidden) {
    String name = drawing.scene.name(node);
    if (name.isBlank()) {
      return false;
    }
    TextRenderer text = text(name);
    double x = drawing.x[node];
    double y = drawing.y[node];
    for (int side : crowded ? new int[0] : SIDES) {
      Rectangle2D box = beside(text, x, y, radius + page.style.em(0.05), side);
      Rectangle2D margin = grown(box, page.style.em(CLEARANCE));
      if (isFree(box) && others(margin, node) == 0) {
        owners.add(body(node));
        write(text, box);
        return true;
      }
    }
    Rectangle2D best = null;
    Line2D bestLine = new Line2D.Double();
    double least = Double.POSITIVE_INFINITY;
    for (int length = 0; length < lengths; length++) {
      double reach = radius + page.style.em(LINE_LENGTHS[length]);
      for (int turn = 0; turn < DIRECTIONS; turn++) {
        Rectangle2D box = beside(text, x, y, reach, turn);
        Line2D line = new Line2D.Double(along(x, y, radius, turn), along(x, y, reach, turn));
        int hidden =
            others(grown(box, page.style.em(CLEARANCE)), node)
                + (isApart(box, node) ? 0 : BESIDE_A_NAMED_NODE);
        hidden += lines.stream().anyMatch(line::intersectsLine) ? ACROSS_A_LINE : 0;
        double cost = LINE_LENGTHS[length] + 1.5 * Math.sqrt(hidden);
        if (hidden <= mostHidden
            && cost < least
            && isFree(box)
            && names.stream().noneMatch(line::intersects)) {
          cost += 0.5 * crossed(x, y, radius, reach, turn, node);
          if (cost < least) {
            least = cost;
            best = box;
            bestLine = line;
          }
        }
      }
    }
    if (best != null) {
      lead(bestLine, node);
      write(text, best);
    }
    return best != null;
  }

  /** At how many points along it a line runs over other nodes. */
  private int crossed(double x, double y, double from, double to, int turn, int node) {
    int crossed = 0;
    for (double at = from + cell; at < to; at += 2 * cell) {
      Point2D point = along(x, y, at, turn);
      crossed += others(new Rectangle2D.Double(point.getX(), point.getY(), 0, 0), node) > 0 ? 1 : 0;
    }
    return crossed;
  }

  private void lead(Line2D line, int node) {
    lines.add(line);
    owners.add(body(node));
    page.g.setPaint(Palette.translucent(page.style.theme().background(), 0.7));
    page.g.setStroke(page.style.line(0.19));
    page.g.draw(line);
    page.g.setPaint(page.style.theme().ink());
    page.g.setStroke(page.style.line(0.09));
    page.g.draw(line);
    page.g.draw(drawing.shape(node));
  }

  private void write(TextRenderer text, Rectangle2D box) {
    names.add(box);
    double padding = (box.getWidth() - text.width()) / 2;
    page.g.setPaint(Palette.translucent(page.style.theme().background(), 0.78));
    page.g.fill(
        new RoundRectangle2D.Double(
            box.getX(), box.getY(), box.getWidth(), box.getHeight(), 2 * padding, 2 * padding));
    page.g.setPaint(page.style.theme().ink());
    text.draw(page.g, box.getX() + padding, box.getCenterY());
  }

  private boolean isFree(Rectangle2D box) {
    return drawing.area.contains(box)
        && names.stream().noneMatch(box::intersects)
        && owners.stream().noneMatch(box::intersects)
        && lines.stream().noneMatch(box::intersectsLine);
  }

  /** A name that all but touches another named node would be read as that one's. */
  private boolean isApart(Rectangle2D box, int node) {
    Rectangle2D margin = grown(box, page.style.em(2 * CLEARANCE));
    Rectangle2D own = body(node);
    return !crowded
        || owners.stream().noneMatch(other -> !other.equals(own) && margin.intersects(other));
  }

  private TextRenderer text(String words) {
    return page.style.text(words, 0.85).within(page.style.em(11));
  }

  /** The box that touches the point at this distance and turn from (x, y), on its far side. */
  private Rectangle2D beside(TextRenderer text, double x, double y, double distance, int turn) {
    Point2D to = along(x, y, distance, turn);
    Point2D way = along(0, 0, 1.5, turn);
    return box(
        text, to.getX(), to.getY(), Math.clamp(way.getX(), -1, 1), Math.clamp(way.getY(), -1, 1));
  }

  /** Around (x, y), moved right and down by so many halves of itself. */
  private Rectangle2D box(TextRenderer text, double x, double y, double right, double down) {
    double width = text.width() + page.style.em(0.3);
    double height = page.style.em(1.1);
    return new Rectangle2D.Double(
        x + (right - 1) * width / 2, y + (down - 1) * height / 2, width, height);
  }

  private static Point2D along(double x, double y, double distance, int turn) {
    double angle = 2 * Math.PI * turn / DIRECTIONS;
    return new Point2D.Double(
        x + distance * StrictMath.cos(angle), y + distance * StrictMath.sin(angle));
  }

  private Rectangle2D body(int node) {
    return grown(
        new Rectangle2D.Double(drawing.x[node], drawing.y[node], 0, 0), 0.8 * drawing.radius(node));
  }

  private static Rectangle2D grown(Rectangle2D box, double by) {
    return new Rectangle2D.Double(
        box.getX() - by, box.getY() - by, box.getWidth() + 2 * by, box.getHeight() + 2 * by);
  }

  /** How much of other nodes than this one lies in a box, in cells. */
  private int others(Rectangle2D box, int node) {
    Rectangle cells = cells(box);
    Rectangle own = cells.intersection(cells(body(node)));
    return count(cells) - (own.isEmpty() ? 0 : own.width * own.height);
  }

  private int count(Rectangle cells) {
    int right = cells.x + cells.width;
    int bottom = cells.y + cells.height;
    return covered[corner(right, bottom)]
        - covered[corner(cells.x, bottom)]
        - covered[corner(right, cells.y)]
        + covered[corner(cells.x, cells.y)];
  }

  private Rectangle cells(Rectangle2D box) {
    int left = index(box.getMinX() - drawing.area.getX(), columns);
    int top = index(box.getMinY() - drawing.area.getY(), rows);
    return new Rectangle(
        left,
        top,
        index(box.getMaxX() - drawing.area.getX(), columns) + 1 - left,
        index(box.getMaxY() - drawing.area.getY(), rows) + 1 - top);
  }

  private int index(double offset, int size) {
    return Math.clamp((long) (offset / cell), 0, size - 1);
  }

  private int corner(int column, int row) {
    return row * (columns + 1) + column;
  }
}
