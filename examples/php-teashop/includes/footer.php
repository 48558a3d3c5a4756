</div>
<p id="footer">Back office, version 2.4. Ask Marit before changing prices.</p>
</body>
</html>
