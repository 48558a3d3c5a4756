<resources>
    <color name="leaf">#2E6B34</color>
    <color name="straw">#F6F1DE</color>
    <dimen name="gutter">16dp</dimen>
    <style name="Allotment" parent="Theme.MaterialComponents.Light">
        <item name="colorPrimary">@color/leaf</item>
    </style>
    <style name="Heading">
        <item name="android:textColor">?attr/colorPrimary</item>
        <item name="android:textSize">20sp</item>
        <item name="android:textStyle">bold</item>
    </style>
    <style name="Field">
        <item name="android:layout_width">match_parent</item>
        <item name="android:layout_height">wrap_content</item>
        <item name="android:layout_marginBottom">12dp</item>
    </style>
</resources>
