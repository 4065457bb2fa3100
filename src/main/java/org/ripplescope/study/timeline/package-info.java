/** Activity over time: its volume, outbreaks and stages, and who and what marks each stage. */
@NullMarked
package org.ripplescope.study.timeline;

import org.jspecify.annotations.NullMarked;
