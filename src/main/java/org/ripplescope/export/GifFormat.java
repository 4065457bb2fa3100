package org.ripplescope.export;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.IntFunction;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.ripplescope.render.style.Preset;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Figure;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/** Figures as the frames of a GIF that fills a slide and repeats. */
public final class GifFormat {
  public static final String EXTENSION = "gif";

  private static final Map<String, String> SLIDE =
      Map.of(StyleSettings.SIZE.name(), Names.of(Preset.SLIDE), StyleSettings.DPI.name(), "96");

  /** In hundredths of a second: a frame at most, all of them at most, and the last one. */
  private static final int SLOWEST = 100;

  private static final int LONGEST = 2000;
  private static final int REST = 300;

  private GifFormat() {}

  /** Asks for each frame in turn, so that only one is in memory. */
  public static void write(int frames, IntFunction<Figure> frame, Path file, Progress progress)
      throws IOException {
    ImageWriter writer = ImageIO.getImageWritersByFormatName(EXTENSION).next();
    try (OutputStream out = Files.newOutputStream(file);
        ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
      writer.setOutput(stream);
      writer.prepareWriteSequence(null);
      for (int i = 0; i < frames; i++) {
        progress.update((double) i / frames);
        BufferedImage image = FigureFiles.image(frame.apply(i).withStyle(SLIDE), progress.quiet());
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        String format = metadata.getNativeMetadataFormatName();
        int delay = i == frames - 1 ? REST : Math.min(SLOWEST, LONGEST / frames);
        metadata.setFromTree(format, timing(format, delay, i == 0));
        writer.writeToSequence(new IIOImage(image, null, metadata), null);
      }
      writer.endWriteSequence();
    } finally {
      writer.dispose();
    }
  }

  private static IIOMetadataNode timing(String format, int delay, boolean first) {
    IIOMetadataNode control = new IIOMetadataNode("GraphicControlExtension");
    control.setAttribute("disposalMethod", "none");
    control.setAttribute("userInputFlag", "FALSE");
    control.setAttribute("transparentColorFlag", "FALSE");
    control.setAttribute("transparentColorIndex", "0");
    control.setAttribute("delayTime", Integer.toString(delay));
    IIOMetadataNode root = new IIOMetadataNode(format);
    root.appendChild(control);
    if (first) {
      IIOMetadataNode loop = new IIOMetadataNode("ApplicationExtension");
      loop.setAttribute("applicationID", "NETSCAPE");
      loop.setAttribute("authenticationCode", "2.0");
      loop.setUserObject(new byte[] {1, 0, 0});
      root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loop);
    }
    return root;
  }
}
