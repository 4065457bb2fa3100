/** The page on which the stages of a timeline are moved and named. */
@NullMarked
package org.ripplescope.ui.timeline;

import org.jspecify.annotations.NullMarked;
