/** The tables and figures of an opinion ranking. */
@NullMarked
package org.ripplescope.analysis.opinion.views;

import org.jspecify.annotations.NullMarked;
